"use client";

import { ThemeProvider } from "next-themes";
import type { ReactNode } from "react";

export function Look({ children }: { children: ReactNode }) {
  return (
    <ThemeProvider attribute="data-theme" defaultTheme="dark" enableSystem={false} disableTransitionOnChange>
      {children}
    </ThemeProvider>
  );
}
