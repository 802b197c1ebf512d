import { Lazily } from "../controls/lazily.tsx";
import { useTable } from "../table/store.ts";
import { TOOLS } from "./registry.ts";

export function OpenTool() {
  const key = useTable((table) => table.tool?.key);
  const Tool = key && TOOLS[key];
  return <Lazily key={key}>{Tool && <Tool />}</Lazily>;
}
