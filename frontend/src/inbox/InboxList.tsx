import clsx from "clsx";
import { Repeat } from "lucide-react";
import { memo, useCallback, useEffect, useRef } from "react";
import type { Run } from "../api/types";
import { REVIEW_LOOKS } from "../changes/reviews";
import { Size } from "../changes/Size";
import { useLatest } from "../lib/hooks";
import { endOf, gistOf, isLive, startOf } from "../lib/runs";
import { relative, useNow } from "../lib/time";
import { baseName } from "../lib/words";
import text from "../styles/text.module.css";
import { HAS_OWN_KEYS } from "../ui/Keys";
import { lookOf, Status, StatusIcon } from "../ui/Status";
import css from "./Inbox.module.css";
import { GROUPS, type Item } from "./items";

type Props = { items: Item[]; selectedId?: string; onOpen: (run: Run) => void };

export function InboxList({ items, selectedId, onOpen }: Props) {
  const now = useNow();
  const latest = useLatest(onOpen);
  const open = useCallback((run: Run) => latest.current(run), [latest]);
  return (
    <nav aria-label="Inbox" className={css.list}>
      {GROUPS.map((name, group) => {
        const runs = items.filter((item) => item.group === group).map((item) => item.run);
        if (runs.length === 0) return null;
        return (
          <section key={name}>
            <h2 className={css.group}>
              {name} <span>{runs.length}</span>
            </h2>
            <ul aria-label={name}>
              {runs.map((run) => (
                <Row
                  key={run.id}
                  run={run}
                  age={relative(isLive(run) ? startOf(run) : endOf(run), now)}
                  selected={run.id === selectedId}
                  onOpen={open}
                />
              ))}
            </ul>
          </section>
        );
      })}
    </nav>
  );
}

type RowProps = { run: Run; age: string; selected: boolean; onOpen: (run: Run) => void };

const Row = memo(({ run, age, selected, onOpen }: RowProps) => {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!selected) return;
    if (!document.activeElement?.closest(HAS_OWN_KEYS)) button.current?.focus({ preventScroll: true });
    button.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const look = lookOf(run);
  return (
    <li>
      <button
        ref={button}
        type="button"
        data-item
        aria-current={selected || undefined}
        tabIndex={selected ? 0 : -1}
        className={clsx(css.item, run.unread && css.unread)}
        onClick={() => onOpen(run)}
      >
        <StatusIcon look={look} />
        <span className={css.line}>
          <span className={css.name}>{run.automation_name}</span>
          {run.unread && <span role="img" aria-label="Unread" className={css.dot} />}
          <span className={css.end}>{age}</span>
        </span>
        <span dir="auto" className={css.gist}>
          {(gistOf(run) || look.label).replaceAll("`", "")}
        </span>
        <span className={css.details}>
          <span className={text.clip}>{baseName(run.folder) || "Playground"}</span>
          {run.repeats > 0 && (
            <span className={css.repeats}>
              <Repeat />
              {run.repeats + 1} times
            </span>
          )}
          <span className={css.end}>
            {run.review === "unreviewed" && run.change_size && <Size {...run.change_size} />}
            {run.review && run.review !== "unreviewed" && <Status look={REVIEW_LOOKS[run.review]} />}
          </span>
        </span>
      </button>
    </li>
  );
});
