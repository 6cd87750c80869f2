/** Every method of DSH that the plugin wraps. A wrapper is installed only by its row, which also tells the doctor. */
import type { Services, SessionTitleProvider, ToolDefinition } from '@deepseek-ai/dsh-tools';
import type { Hooks } from './hooks.ts';
import type { Agent, Context, Session } from './types.ts';
/** `vital`: without the method, removed text could reach a model. Writes and changed sessions' turns are then refused. */
declare const ROWS: {
    readonly 'session.deriveMessages': 'vital';
    readonly 'session.deriveEventMessage': 'vital';
    readonly 'llm.forAdapter': 'vital';
    readonly 'tokenMeter.measure': 'vital';
    readonly 'tokenMeter.estimateMessage': 'vital';
    readonly 'deepseekLlmApiExtensions.prepare': 'vital';
    readonly 'workingDirectory.ensure': 'useful';
    readonly 'sessionQuery.readSurface': 'vital';
    readonly 'sessionQuery.readEvent': 'vital';
    readonly 'sessionQuery.readTitleSnapshots': 'vital';
    readonly 'sessionQuery._observeStable': 'vital';
    readonly 'agents.create': 'vital';
    readonly 'agent.send': 'useful';
    readonly 'sessionProjections.stateOf': 'useful';
    readonly 'titleProvider.generate': 'useful';
    readonly 'session.append': 'vital';
    readonly 'session.snapshotEvents': 'vital';
    readonly 'tool.execute': 'useful';
    readonly 'agent.cancel': 'useful';
    readonly 'agents.resume': 'useful';
    readonly 'webServer.register': 'useful';
    readonly 'commands.register': 'useful';
    readonly 'tools.register': 'useful';
};
interface Targets extends Services {
    agent: Agent;
    session: Session;
    titleProvider: SessionTitleProvider;
    tool: ToolDefinition;
}
type Row = keyof typeof ROWS;
type TargetOf<R> = R extends `${infer Name extends keyof Targets}.${string}` ? Targets[Name] : never;
type MethodOf<R> = R extends `${string}.${infer Key extends keyof TargetOf<R> & string}` ? TargetOf<R>[Key] : never;
type Method = (...args: never[]) => unknown;
type Wrapper<M> = M extends Method ? (native: M, ...args: Parameters<M>) => ReturnType<M> : never;
/** All that this installs is removed with the plugin's context. */
export declare class Patches {
    #private;
    constructor(ctx: Context, hooks: Hooks);
    /** Wraps the method on one object, and returns what unwraps it. */
    on<R extends Row>(row: R, target: TargetOf<R>, wrapper: Wrapper<MethodOf<R>>): () => void;
    /** Wraps the method on each service of that name from the moment it is provided. A bundle or preset can have its own. */
    onService<R extends Row>(row: R, wrapper: Wrapper<MethodOf<R>>): void;
}
export {};
