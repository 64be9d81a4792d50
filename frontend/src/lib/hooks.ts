import { useEffect, useLayoutEffect, useRef, useState } from "react";

/** The value once it has stopped changing for `delay` milliseconds. */
export function useSettled(value: string, delay: number) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delay);
    return () => clearTimeout(timer);
  }, [value, delay]);
  return settled;
}

/** For a callback that fires later than the render that it was made in. */
export function useLatest<T>(value: T) {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** Whether the component is still on the page, for an answer that may come after the user has moved on. */
export function useOnShow() {
  const onShow = useRef(true);
  useEffect(() => {
    onShow.current = true;
    return () => {
      onShow.current = false;
    };
  }, []);
  return onShow;
}
