import { Lazily } from "../controls/lazily.tsx";
import { TypeAhead } from "../palette/type-ahead.tsx";
import { useTable } from "../table/store.ts";
import { TOOLS } from "./registry.ts";

export function OpenTool() {
  const key = useTable((table) => table.tool?.key);
  const Tool = key && TOOLS[key];
  return (
    <Lazily key={key} fallback={key === "palette" && <TypeAhead />}>
      {Tool && <Tool />}
    </Lazily>
  );
}
