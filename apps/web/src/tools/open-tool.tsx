import { Suspense } from "react";
import { useTable } from "../table/store.ts";
import { TOOLS } from "./registry.ts";

export function OpenTool() {
  const key = useTable((table) => table.tool?.key);
  const Tool = key && TOOLS[key];
  return <Suspense>{Tool && <Tool />}</Suspense>;
}
