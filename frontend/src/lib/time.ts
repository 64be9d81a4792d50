import { useEffect, useState } from "react";
import { count } from "./words";

export const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// The 24-hour clock matches the backend's sentences and what the schedule builder takes.
const clock = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });
const exactClock = new Intl.DateTimeFormat("en-GB", { timeStyle: "medium" });
const day = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric", month: "short" });
const dayAndYear = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", year: "numeric" });
const NEAR_DAYS = ["Yesterday", "Today", "Tomorrow"];

/** The present, refreshed every `period` milliseconds. */
export function useNow(period = 15_000) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((count) => count + 1), period);
    return () => clearInterval(timer);
  }, [period]);
  return Date.now();
}

export const timeOfDay = (time: number) => clock.format(time);

export const isNight = (time: Date) => time.getHours() >= 22 || time.getHours() < 6;

const midnight = (time: Date | number) => new Date(time).setHours(0, 0, 0, 0);

/** "Today 09:00", "Mon 4 Jan 09:00", in the computer's zone. With `exact`, seconds show unless zero. */
export function moment(iso: string, now: number, exact = false) {
  const date = new Date(iso);
  const days = Math.round((midnight(date) - midnight(now)) / DAY);
  const named =
    NEAR_DAYS[days + 1] ?? (Math.abs(days) < 180 ? day : dayAndYear).format(date).replace(",", "");
  return `${named}, ${(exact && date.getSeconds() ? exactClock : clock).format(date)}`;
}

/** "until 17:00" for today, else "until tomorrow, 09:00" or "until Mon 4 Jan, 09:00". */
export const until = (iso: string, now: number) =>
  `until ${moment(iso, now).replace("Today, ", "").replace("Tomorrow", "tomorrow")}`;

/** "5 min ago", "in 2 h". */
export function relative(iso: string, now: number) {
  const ahead = Date.parse(iso) - now;
  const gap = Math.abs(ahead);
  if (gap < MINUTE) return ahead > 0 ? "in under a minute" : "just now";
  const span = roughly(gap);
  return ahead > 0 ? `in ${span}` : `${span} ago`;
}

function roughly(gap: number) {
  if (Math.round(gap / MINUTE) < 60) return `${Math.round(gap / MINUTE)} min`;
  if (Math.round(gap / HOUR) < 24) return `${Math.round(gap / HOUR)} h`;
  return count(Math.round(gap / DAY), "day");
}

export function duration(seconds: number) {
  const whole = Math.round(seconds);
  if (whole < 1) return "<1s";
  if (whole < 60) return `${whole}s`;
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`;
  return `${Math.floor(whole / 3600)}h ${Math.floor((whole % 3600) / 60)}m`;
}
