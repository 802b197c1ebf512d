import { clsx } from "clsx";

/** Without a share, the whole is not known yet, and the bar only pulses. */
export function Progress({ label, share }: { label: string; share?: number }) {
  const percent = share === undefined ? undefined : Math.floor(share * 100);
  return (
    <div className="grid gap-1.5">
      <div role="progressbar" aria-label={label} aria-valuenow={percent} className="h-1.5 rounded-full bg-line">
        <div
          className={clsx(
            "h-full rounded-full bg-scarlet transition-[width]",
            percent === undefined && "animate-pulse",
          )}
          style={{ width: `${percent ?? 100}%` }}
        />
      </div>
      <p className="text-xs text-muted tabular-nums">{label}</p>
    </div>
  );
}
