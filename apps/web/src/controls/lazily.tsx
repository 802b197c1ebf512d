import { Component, type ReactNode, Suspense } from "react";
import { notify } from "../notices/notify.ts";

/** Holds a part that is fetched on demand. If it cannot be, as while offline, the rest of the table stays up. */
export class Lazily extends Component<{ fallback?: ReactNode; children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override componentDidCatch(): void {
    notify("Part of the page could not be shown. The game is safe.", {
      id: "lazily",
      duration: 15_000,
      action: { label: "Reload", onClick: () => location.reload() },
    });
  }

  override render() {
    return this.state.failed ? null : <Suspense fallback={this.props.fallback}>{this.props.children}</Suspense>;
  }
}
