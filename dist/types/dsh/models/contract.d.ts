import type { Route } from '../../projection/index.ts';
/** A model that DSH is set up for. */
export interface ModelChoice extends Route {
    name: string;
}
