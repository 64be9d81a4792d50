import { CalendarClock } from "lucide-react";
import type { SchedulePreview } from "../../api/types";
import { moment, useNow } from "../../lib/time";
import { count } from "../../lib/words";
import css from "./Schedule.module.css";

export function Preview({
  preview: { words, next_times: times, runs_per_week },
}: {
  preview: SchedulePreview;
}) {
  const now = useNow();
  const elsewhere = times.some((time) => new Date(time).getTime() !== new Date(time.slice(0, 19)).getTime());
  return (
    <output aria-label="Preview" className={css.preview}>
      <CalendarClock />
      <strong>{words}</strong>
      <span className={css.aside}>{runs_per_week !== null && rate(runs_per_week)}</span>
      <span className={css.times}>
        {times.length === 0 ? "No due time is left." : `Next${elsewhere ? ", by your clock" : ""}: `}
        {times.map((time) => moment(time, now, true)).join(" · ")}
      </span>
    </output>
  );
}

function rate(perWeek: number) {
  if (perWeek < 0.95) return "Less than one run a week";
  const whole = Math.round(perWeek);
  return `${Math.abs(whole - perWeek) < 0.01 ? "" : "About "}${count(whole, "run")} a week`;
}
