import { clsx } from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu as Primitive } from "radix-ui";
import { type ReactElement, type ReactNode, use } from "react";
import { onLingering } from "./linger.ts";
import { MenuButton, OpenerContext } from "./menu-button.tsx";
import { StandIn } from "./stand-in.ts";
import { useReadying } from "./use-readying.ts";

export const SHEET =
  "panel z-50 max-h-[min(48rem,var(--radix-popper-available-height))] max-w-[min(26.25rem,calc(100vw-1rem))] animate-fade overflow-y-auto p-1";

export const ROW =
  "flex min-h-9 cursor-pointer items-center gap-2.5 rounded-lg px-2.5 py-1.5 outline-none select-none data-highlighted:bg-paper/10 pointer-coarse:min-h-11";

type SheetProps = Pick<
  Primitive.DropdownMenuContentProps,
  "side" | "align" | "forceMount" | "onInteractOutside" | "onCloseAutoFocus" | "children"
>;

function useOpener() {
  const opener = use(OpenerContext);
  if (!opener) throw new Error("This belongs inside a MenuButton.");
  return opener;
}

/** What a `MenuButton` opens. */
export function MenuSheet({ align = "end", ...rest }: SheetProps) {
  const opener = useOpener();
  return (
    <Primitive.Root modal={false} open={opener.open} onOpenChange={opener.setOpen}>
      <Primitive.Trigger asChild>
        <StandIn control={opener.control} />
      </Primitive.Trigger>
      {/* Radix would render and restyle every item once more, in case they had an animation to leave by. */}
      {(opener.open || rest.forceMount) && (
        <Primitive.Portal forceMount={rest.forceMount}>
          <Primitive.Content
            id={`${opener.id}-menu`}
            aria-labelledby={opener.control.id}
            align={align}
            sideOffset={6}
            collisionPadding={8}
            className={clsx(SHEET, "min-w-52 data-[state=closed]:animate-none")}
            {...rest}
          />
        </Primitive.Portal>
      )}
    </Primitive.Root>
  );
}

/** A `MenuSheet` with too many items to build in the moment of the press. */
export function LongMenuSheet({ children }: Pick<SheetProps, "children">) {
  const { control, open } = useOpener();
  return <MenuSheet {...useReadying(control, open)}>{children}</MenuSheet>;
}

export function Menu({ trigger, ...rest }: SheetProps & { trigger: ReactElement }) {
  return (
    <MenuButton trigger={trigger}>
      <MenuSheet {...rest} />
    </MenuButton>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  detail?: string;
  shortcut?: string;
  /** Greyed, but still selectable so that it can say why. */
  dimmed?: boolean;
  onSelect(): void;
  /** The pointer or the keyboard has come to rest on it. */
  onLinger?(): void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, detail, shortcut, dimmed, onSelect, onLinger, children }: MenuItemProps) {
  return (
    <Primitive.Item
      className={clsx(ROW, dimmed && "text-muted")}
      onSelect={onSelect}
      onFocus={onLinger && onLingering(onLinger)}
    >
      {Icon && <Icon aria-hidden className="size-4 shrink-0 text-muted" />}
      <span className="min-w-0 flex-1">
        {children}
        {detail && <span className={clsx("line-clamp-2 text-xs text-muted", dimmed && "italic")}>{detail}</span>}
      </span>
      {shortcut && <kbd className="font-sans text-xs text-muted pointer-coarse:hidden">{shortcut}</kbd>}
    </Primitive.Item>
  );
}

interface MenuRowProps<T> {
  icon: LucideIcon;
  title: string;
  options: { value: T; label: string }[];
  onSelect(value: T): void;
}

/** Several short choices on one line. */
export function MenuRow<T>({ icon: Icon, title, options, onSelect }: MenuRowProps<T>) {
  return (
    <Primitive.Group aria-label={title} className="flex items-center gap-1 px-2.5 py-0.5">
      <Icon aria-hidden className="mr-1.5 size-4 shrink-0 text-muted" />
      <span className="mr-1 flex-1">{title}</span>
      {options.map(({ value, label }) => (
        <Primitive.Item
          key={label}
          aria-label={`${title}: ${label}`}
          className={clsx(ROW, "min-h-7! border px-1.5! py-0! text-xs pointer-coarse:min-h-10!")}
          onSelect={() => onSelect(value)}
        >
          {label}
        </Primitive.Item>
      ))}
    </Primitive.Group>
  );
}

interface MenuCheckProps extends Pick<MenuItemProps, "children"> {
  icon: LucideIcon;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function MenuCheck({ icon: Icon, checked, onChange, children }: MenuCheckProps) {
  return (
    <Primitive.CheckboxItem className={ROW} checked={checked} onCheckedChange={onChange}>
      <Icon aria-hidden className="size-4 shrink-0 text-muted" />
      <span className="flex-1">{children}</span>
      <Primitive.ItemIndicator>
        <Check aria-hidden className="size-4 text-scarlet" />
      </Primitive.ItemIndicator>
    </Primitive.CheckboxItem>
  );
}

export function MenuHeading({ children }: { children: ReactNode }) {
  return <Primitive.Label className="eyebrow px-2.5 pt-2 pb-1">{children}</Primitive.Label>;
}

export function MenuRule() {
  return <Primitive.Separator className="my-1 h-px bg-line" />;
}
