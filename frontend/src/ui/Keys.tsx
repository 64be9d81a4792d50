import clsx from "clsx";
import { type ComponentProps, useEffect, useEffectEvent } from "react";
import { Button } from "./Button";
import css from "./Keys.module.css";

const POPUP = ":is([role=dialog], [role=alertdialog], [role=menu], [role=listbox])";
export const HAS_OWN_KEYS = `input, textarea, ${POPUP}`;

const TYPING_GAP_MS = 500;
let lastLetter: KeyboardEvent | undefined;
let typing = false;

// Letters that follow one that did nothing are words meant for a field, and "yes, go ahead" must not Apply.
addEventListener(
  "keydown",
  (event) => {
    const isLetter = event.key?.length === 1 && !event.ctrlKey && !event.metaKey;
    const follows = isLetter && lastLetter && event.timeStamp - lastLetter.timeStamp < TYPING_GAP_MS;
    typing = Boolean(follows && !lastLetter?.defaultPrevented);
    const scrolls = event.key === " " && !typing;
    lastLetter = isLetter && !scrolls ? event : undefined;
  },
  { capture: true },
);

type Options = { repeats?: boolean; notIn?: string };

/** Calls `act` on a bare key, such as "J", "Shift+E" or "Enter", unless the user is typing or in a popup. */
export function useKey(key: string, act: () => void, { repeats, notIn }: Options = {}) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const shift = event.shiftKey ? "Shift+" : "";
    if (`${shift}${event.key}`.toLowerCase() !== key.toLowerCase()) return;
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const target = event.target as Element;
    if (target.closest(HAS_OWN_KEYS) || (notIn && target.closest(notIn))) return;
    // An open popup loses the focus when the button that has it is disabled.
    if (document.querySelector(`${POPUP}[data-open]`)) return;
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
  // The second half of a double click may land on a button that has just taken another's place.
  return (
    <Button {...rest} aria-keyshortcuts={hotkey} onClick={({ detail }) => detail < 2 && onPress()}>
      {children}
      <Key className={css.inButton}>{hotkey}</Key>
    </Button>
  );
}
