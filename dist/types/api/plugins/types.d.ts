/** The package's types. A plugin that imports them finds `retcon` on its context. */
import type { Retcon } from '../contract.ts';
export type * from '../contract.ts';
export type * from '../files/contract.ts';
declare module '@deepseek-ai/cordis' {
    interface Context {
        retcon: Retcon;
    }
}
