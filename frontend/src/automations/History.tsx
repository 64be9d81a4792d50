import { ArrowDown, ArrowUp } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { type Sort, useHistory } from "../api/runs";
import type { Card, Run } from "../api/types";
import { Size } from "../changes/Size";
import { spending } from "../lib/amounts";
import { causeOf, durationOf, gistOf, isLive, startOf } from "../lib/runs";
import { moment, useNow } from "../lib/time";
import { baseName, count, dotted } from "../lib/words";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Pending } from "../ui/States";
import { lookOf, StatusIcon } from "../ui/Status";
import { Ticks } from "../ui/Ticks";
import css from "./History.module.css";

const COLUMNS: { name: string; first: Sort; className?: string }[] = [
  { name: "Start", first: { order: "newest", descending: true }, className: css.start },
  { name: "Duration", first: { order: "duration", descending: true }, className: css.duration },
  { name: "Started by", first: { order: "cause", descending: false }, className: css.cause },
  { name: "Summary", first: { order: "summary", descending: false } },
];

const SKIPS: Partial<Record<NonNullable<Run["reason"]>, string>> = {
  missed: "Missed",
  overlap: "Overlapped",
  folder_missing: "Folder missing",
  paused: "Paused",
  ended: "Ended",
  unchanged: "No new commit",
  unreviewed: "Waiting for review",
  gate: "Stopped at the gate",
};

export function History({ card: { automation, deleted_at } }: { card: Card }) {
  const [sort, setSort] = useState<Sort>({ order: "newest", descending: true });
  const history = useHistory(automation.id, sort);
  if (!history.data) return <Pending queries={[history]} />;
  const runs = history.data.pages.flat();
  if (runs.length === 0) {
    return (
      <p className={css.empty}>{deleted_at ? "It has no runs." : "No runs yet. Try it out with Run now."}</p>
    );
  }

  const Arrow = sort.descending ? ArrowDown : ArrowUp;
  return (
    <>
      <table aria-label="History" className={css.table}>
        <thead>
          <tr>
            {COLUMNS.map(({ name, first, className }) => {
              const active = first.order === sort.order;
              const direction = sort.descending ? "descending" : "ascending";
              return (
                <th key={name} className={className} aria-sort={active ? direction : undefined}>
                  <button
                    type="button"
                    onClick={() => setSort(active ? { ...sort, descending: !sort.descending } : first)}
                  >
                    {name}
                    {active && <Arrow />}
                  </button>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>
          {runs.map((run) => (
            <Row key={run.id} run={run} namesFolder={automation.folders.length > 1} />
          ))}
        </tbody>
      </table>
      {history.hasNextPage && (
        <Button small variant="ghost" className={css.more} onClick={() => history.fetchNextPage()}>
          Show more
        </Button>
      )}
    </>
  );
}

function Row({ run, namesFolder }: { run: Run; namesFolder: boolean }) {
  const now = useNow(isLive(run) ? 1000 : 60_000);
  const route = `/runs/${run.id}`;
  const gist = gistOf(run) || lookOf(run).label;
  const skip = run.status === "skipped" && skipOf(run, now);
  return (
    <tr onClick={(event) => event.defaultPrevented || navigate(route)}>
      <td>
        <Link href={route} className={css.link}>
          <StatusIcon look={lookOf(run)} />
          {moment(startOf(run), now)}
        </Link>
      </td>
      <td className={text.quiet}>{durationOf(run, now) ?? "–"}</td>
      <td className={text.quiet}>{causeOf(run)}</td>
      <td>
        <div className={css.summary}>
          <span className={text.clip} title={dotted(skip, gist)}>
            {namesFolder && <span className={text.quiet}>{baseName(run.folder)} · </span>}
            <Ticks>{skip || gist}</Ticks>
          </span>
          <Amounts run={run} />
        </div>
      </td>
    </tr>
  );
}

function skipOf({ reason, count, first_due_at: first }: Run, now: number) {
  const why = (reason && SKIPS[reason]) ?? "Skipped";
  return count > 1 && first ? `${why} ×${count.toLocaleString("en")} since ${moment(first, now)}` : why;
}

function Amounts({ run: { change_size: size, tokens: used, cost } }: { run: Run }) {
  const spent = spending(cost, used);
  return (
    <>
      {!!size?.files && (
        <span title={`${count(size.files, "file")} changed`}>
          <Size added={size.added} removed={size.removed} />
        </span>
      )}
      {spent.length > 0 && (
        <span className={text.quiet} title={dotted(...spent)}>
          {spent[0]}
        </span>
      )}
    </>
  );
}
