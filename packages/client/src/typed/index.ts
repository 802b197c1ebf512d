// An entry of its own, so that a table's first load holds none of it.
export { actorFor } from "./actor.ts";
export { turnLine } from "./look.ts";
export { performLine } from "./perform.ts";
export { type Completion, completedLine, completeLine } from "./reader.ts";
export type { Speaker } from "./verb.ts";
export { questionFor } from "./verbs/answering.ts";
