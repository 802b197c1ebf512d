import { clsx } from "clsx";
import { Eye, Users } from "lucide-react";
import { Popover } from "radix-ui";
import { Button } from "../controls/button.tsx";
import { SHEET } from "../controls/menu.tsx";
import { useTable } from "../table/store.ts";
import { ROLES } from "./roles.ts";

export function Presence() {
  const seats = useTable((table) => table.state.table.seats).filter((seat) => seat.role !== "spectator");
  const { seats: here, spectators } = useTable((table) => table.presence);
  const me = useTable((table) => table.viewer.seat);
  const live = useTable((table) => table.status === "live");
  const present = seats.filter((seat) => here.includes(seat.id));
  const away = seats.filter((seat) => !here.includes(seat.id));
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button
          tone="quiet"
          className="max-sm:px-2"
          aria-label={`${present.length} at the table, ${spectators} watching`}
        >
          <span className={clsx("size-2 rounded-full", live ? "bg-good" : "animate-pulse bg-gold")} />
          <Users aria-hidden className="size-4 max-sm:hidden" />
          {present.length}
          {spectators > 0 && (
            <span className="flex items-center gap-1.5 max-sm:hidden">
              <Eye aria-hidden className="size-4" />
              {spectators}
            </span>
          )}
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label="People"
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className={clsx(SHEET, "w-64")}
        >
          <h2 className="eyebrow px-2.5 pt-2 pb-1">At the table</h2>
          <ul>
            {[...present, ...away].map(({ id, name, role }) => {
              const { icon: Icon, title } = ROLES[role];
              return (
                <li key={id} className="flex items-center gap-2.5 px-2.5 py-1.5">
                  <Icon aria-label={title} className="size-4 shrink-0 text-muted" />
                  <span className="flex-1 truncate">{name}</span>
                  <span className={clsx("text-xs", here.includes(id) ? "text-good" : "text-muted")}>
                    {id === me ? "you" : here.includes(id) ? "here" : "away"}
                  </span>
                </li>
              );
            })}
          </ul>
          <p className="mt-1 border-t px-2.5 py-2 text-xs text-muted">{spectators || "Nobody"} watching</p>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
