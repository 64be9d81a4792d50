import type { ReactNode } from "react";
import { Link } from "wouter";
import { useSettings } from "../api/app";
import type { Card, Detail } from "../api/types";
import { spending } from "../lib/amounts";
import { endOf, gistOf } from "../lib/runs";
import { duration, moment, relative, until } from "../lib/time";
import { count } from "../lib/words";
import text from "../styles/text.module.css";
import css from "./DetailPane.module.css";
import { holdOf } from "./standing";

const BY_HAND = "Only when you run it";

function nextOf(card: Card, running: boolean, now: number): [figure: string, note: string] {
  const { enabled, next_due_at: next } = card.automation;
  const hold = holdOf(card);
  if (card.paused_until) return ["Paused", until(card.paused_until, now)];
  if (!enabled) return ["Paused", BY_HAND];
  if (hold) return ["On hold", until(hold.until, now)];
  if (!next) return [card.ended ? "Ended" : "Manual", BY_HAND];
  return running ? [moment(next, now, true), relative(next, now)] : ["Running is off", BY_HAND];
}

export function Figures({ card, detail, now }: { card: Card; detail: Detail; now: number }) {
  const [next, note] = nextOf(card, useSettings().data?.running ?? true, now);
  const {
    usual_seconds,
    last_failure: failure,
    results,
    tokens_in_30_days: used,
    cost_in_30_days: cost,
  } = detail;
  const limit = card.automation.max_runs;
  const [spent, alsoSpent] = spending(cost, used);
  return (
    <dl className={css.figures}>
      <Figure name="Next run" note={note}>
        {next}
      </Figure>
      <Figure
        name="Usual duration"
        note={limit ? `${results} of ${count(limit, "result")}` : count(results, "result")}
      >
        {usual_seconds === null ? "Not known yet" : duration(usual_seconds)}
      </Figure>
      <Figure name="Last failure" note={failure ? gistOf(failure) : "Nothing has failed"}>
        {failure ? <Link href={`/runs/${failure.id}`}>{relative(endOf(failure), now)}</Link> : "None"}
      </Figure>
      {spent && (
        <Figure name="Last 30 days" note={alsoSpent ?? "As its agent reports"}>
          {spent}
        </Figure>
      )}
    </dl>
  );
}

function Figure({ name, note, children }: { name: string; note: string; children: ReactNode }) {
  return (
    <div>
      <dt className={text.hint}>{name}</dt>
      <dd className={css.figure}>{children}</dd>
      <dd className={css.note} title={note}>
        {note}
      </dd>
    </div>
  );
}
