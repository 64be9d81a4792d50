import clsx from "clsx";
import { TriangleAlert } from "lucide-react";
import type { Tally } from "../api/types";
import { count } from "../lib/words";
import css from "./InboxCount.module.css";

type Props = { tally: Tally; className?: string };

function wordsOf(tally: Tally) {
  const failures = tally.failures ? `, with ${count(tally.failures, "failure")}` : "";
  return `${tally.count} in the inbox${failures}`;
}

/** A failure changes the shape and adds a mark, as well as the colour. */
export function InboxCount({ tally, className }: Props) {
  if (!tally.count) return null;
  return (
    <span title={wordsOf(tally)} className={clsx(css.count, tally.failures && css.failed, className)}>
      {tally.failures > 0 && <TriangleAlert role="img" aria-label="Failures" />}
      {tally.count > 99 ? "99+" : tally.count}
    </span>
  );
}

export function InboxDot({ tally }: Props) {
  if (!tally.count) return null;
  return (
    <span role="img" aria-label={wordsOf(tally)} className={clsx(css.dot, tally.failures && css.failed)} />
  );
}
