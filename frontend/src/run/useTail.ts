import { useCallback, useLayoutEffect, useRef } from "react";

const NEAR_THE_END = 40;

/** While `active`, keeps the end of `content` in view as it grows, until the reader scrolls up. */
export function useTail(active: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const last = useRef({ top: 0, height: 0 });

  useLayoutEffect(() => {
    const [outer, inner] = [scroller.current, content.current];
    if (!outer || !inner || !active) return;
    following.current = true;
    const follow = () => {
      if (following.current) outer.scrollTop = outer.scrollHeight;
    };
    // Watching the content's size would race the list's own measuring, so its changes are watched instead.
    const [resizes, changes] = [new ResizeObserver(follow), new MutationObserver(follow)];
    resizes.observe(outer);
    changes.observe(inner, { subtree: true, childList: true, attributeFilter: ["style"] });
    return () => {
      resizes.disconnect();
      changes.disconnect();
    };
  }, [active]);

  const onScroll = () => {
    if (!scroller.current) return;
    const { scrollTop: top, scrollHeight: height, clientHeight } = scroller.current;
    // Measuring entries moves the position too, but only while the height shrinks.
    const wentUp = top < last.current.top && height >= last.current.height;
    const left = height - top - clientHeight;
    if (wentUp && left > 1) following.current = false;
    else if (left < NEAR_THE_END) following.current = true;
    last.current = { top, height };
  };
  const release = useCallback(() => {
    following.current = false;
  }, []);
  return { scroller, content, onScroll, release };
}
