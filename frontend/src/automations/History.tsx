import { ArrowDown, ArrowUp } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-hash-location";
import { type Sort, useHistory } from "../api/runs";
import type { Card, Run } from "../api/types";
import { causeOf, durationOf, gistOf, isLive, startOf } from "../lib/runs";
import { moment, useNow } from "../lib/time";
import { baseName } from "../lib/words";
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

export function History({ card: { automation } }: { card: Card }) {
  const [sort, setSort] = useState<Sort>({ order: "newest", descending: true });
  const history = useHistory(automation.id, sort);
  if (!history.data) return <Pending queries={[history]} />;
  const runs = history.data.pages.flat();
  if (runs.length === 0) return <p className={css.empty}>No runs yet. Try it out with Run now.</p>;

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
      <td title={gist}>
        {namesFolder && <span className={text.quiet}>{baseName(run.folder)} · </span>}
        <Ticks>{gist}</Ticks>
      </td>
    </tr>
  );
}
