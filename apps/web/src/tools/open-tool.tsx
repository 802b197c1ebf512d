import { Lazily } from "../controls/lazily.tsx";
import { useTool } from "../table/store.ts";
import { TOOLS } from "./registry.ts";

export function OpenTool() {
  const key = useTool((tool) => tool?.key);
  const Tool = key && TOOLS[key];
  return <Lazily key={key}>{Tool && <Tool />}</Lazily>;
}
