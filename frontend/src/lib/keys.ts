import { useEffect, useEffectEvent } from "react";

const IS_MAC = navigator.userAgent.includes("Mac");

export const MOD = IS_MAC ? "⌘" : "Ctrl";

/** Calls `act` on ⌘-`key` on macOS, and on Ctrl-`key` elsewhere. */
export function useShortcut(key: string, act: () => void) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key.toLowerCase() !== key || event.isComposing) return;
    if (!(IS_MAC ? event.metaKey : event.ctrlKey)) return;
    event.preventDefault();
    if (!event.repeat) act();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
