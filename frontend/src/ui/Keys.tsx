import clsx from "clsx";
import { type ComponentProps, useEffect, useEffectEvent } from "react";
import { Button } from "./Button";
import css from "./Keys.module.css";

export const HAS_OWN_KEYS = "input, textarea, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]";

type Options = { repeats?: boolean; notIn?: string };

/** Calls `act` on a bare key, such as "J", "Shift+E" or "Enter", unless the user is typing or in a popup. */
export function useKey(key: string, act: () => void, { repeats, notIn }: Options = {}) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const shift = event.shiftKey ? "Shift+" : "";
    if (`${shift}${event.key}`.toLowerCase() !== key.toLowerCase()) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const target = event.target as Element;
    if (target.closest(HAS_OWN_KEYS) || (notIn && target.closest(notIn))) return;
    event.preventDefault();
    if (repeats || !event.repeat) act();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

export function Key({ className, children }: { className?: string; children: string }) {
  return (
    <span aria-hidden className={clsx(css.key, className)}>
      {children.replace("Shift+", "⇧")}
    </span>
  );
}

type Props = Omit<ComponentProps<typeof Button>, "onClick"> & { hotkey: string; onPress: () => void };

/** A button that shows its key, and answers to it for as long as it is on the page. */
export function KeyButton({ hotkey, onPress, children, ...rest }: Props) {
  useKey(hotkey, () => !rest.disabled && !rest.busy && onPress());
  return (
    <Button {...rest} aria-keyshortcuts={hotkey} onClick={() => onPress()}>
      {children}
      <Key className={css.inButton}>{hotkey}</Key>
    </Button>
  );
}
