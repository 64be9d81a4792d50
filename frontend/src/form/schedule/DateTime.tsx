import { useState } from "react";
import { Input } from "../../ui/Input";
import css from "./Schedule.module.css";

type Props = { name: string; value: string; onChange: (wallTime: string) => void };

/** A wall time to the second, on the 24-hour clock. With no date its value is blank. */
export function DateTime({ name, value, onChange }: Props) {
  const [date = "", time = ""] = value.split("T");
  const [typed, setTyped] = useState<string | null>(null);
  // A date that is half typed is blank for a moment, which must not cost the time.
  const [lastTime, setLastTime] = useState(time);
  if (date && time !== lastTime) setLastTime(time);
  const report = (day: string, clock: string) => onChange(day && `${day}T${padded(clock || "0")}`);
  return (
    <>
      <Input
        type="date"
        aria-label={`${name} date`}
        max="2199-12-31"
        value={date}
        onChange={({ target }) => report(target.value, lastTime)}
      />
      at
      <Input
        aria-label={`${name} time`}
        placeholder="00:00:00"
        className={css.seconds}
        disabled={!date}
        value={typed ?? lastTime}
        onChange={({ target }) => {
          setTyped(target.value);
          report(date, target.value);
        }}
        onBlur={() => setTyped(null)}
      />
    </>
  );
}

/** "9:5" gives "09:05:00". What is no time at all is left for the backend to refuse. */
function padded(clock: string) {
  const [hour = "", minute = "", second = "", ...rest] = clock.trim().split(":");
  return [hour, minute, second, ...rest].map((part) => part.padStart(2, "0")).join(":");
}
