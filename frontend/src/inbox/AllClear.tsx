import { Clock } from "lucide-react";
import { Link } from "wouter";
import { useStatus } from "../api/app";
import { moment, useNow } from "../lib/time";
import { count } from "../lib/words";
import text from "../styles/text.module.css";
import css from "./AllClear.module.css";

export function AllClear() {
  const status = useStatus().data;
  const now = useNow();
  const next = status?.next_run;
  const working = status?.running_runs ?? 0;
  return (
    <div className={css.clear}>
      <svg aria-hidden="true" viewBox="0 0 240 132" className={css.dawn}>
        <defs>
          <linearGradient id="dawn" x2="0" y2="1">
            <stop className={css.high} />
            <stop offset="1" className={css.low} />
          </linearGradient>
        </defs>
        <path d="M40 92a80 80 0 0 1 160 0z" className={css.glow} />
        <path d="M62 92a58 58 0 0 1 116 0z" className={css.glow} />
        <path d="M84 92a36 36 0 0 1 72 0z" fill="url(#dawn)" />
        <path d="M12 92h216" className={css.horizon} />
        <path d="M90 102h60M100 112h40M112 122h16" className={css.water} />
      </svg>
      <h2>All clear</h2>
      <p>
        {working > 0
          ? `Nothing needs you. ${count(working, "run")} at work will report here.`
          : "Nothing needs you. Results, failures and questions will wait here."}
      </p>
      {next && (
        <Link href={`/automations/${next.automation_id}`} className={css.next}>
          <Clock />
          <span className={text.clip}>Next: {next.name}</span>
          <span className={css.when}>{moment(next.due_at, now)}</span>
        </Link>
      )}
    </div>
  );
}
