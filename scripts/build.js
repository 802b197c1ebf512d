import { ensureBuilt } from "./checkout/ensure-built.js";
import { orExit } from "./checkout/run.js";

await orExit(ensureBuilt(["server", "web"]));
