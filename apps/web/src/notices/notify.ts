import { lazy } from "react";
import type { ExternalToast } from "sonner";

// Fetched once the table is on screen, and so at hand if the connection drops.
const load = () => import("./notices.tsx");

export const Notices = lazy(load);

export const notify = (text: string, options?: ExternalToast): void =>
  void load().then(({ toast }) => toast(text, options));

export const dismiss = (id: string): void => void load().then(({ toast }) => toast.dismiss(id));
