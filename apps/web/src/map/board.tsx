"use client";

import type { BoardProps } from "./board-props.ts";

export default function Board({ scene }: BoardProps) {
  return <div data-board={scene} className="absolute inset-0" />;
}
