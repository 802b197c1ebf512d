"use client";

import { ThemeProvider } from "next-themes";
import type { ReactNode } from "react";
import { Tooltips } from "../controls/tooltips.tsx";

export function Look({ children }: { children: ReactNode }) {
  return (
    <ThemeProvider attribute="data-theme" defaultTheme="dark" enableSystem={false} disableTransitionOnChange>
      {children}
      <Tooltips />
    </ThemeProvider>
  );
}
