import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import type { Entry, Run } from "../api/types";
import { isResult } from "../lib/runs";
import { EntryView } from "./EntryView";
import type { FoldState } from "./Fold";
import css from "./Run.module.css";
import { useTail } from "./useTail";

const TOP_PADDING = 16; // of the column

type Props = { run: Run; entries: Entry[]; children: ReactNode };

export function Transcript({ run, entries, children }: Props) {
  const list = useRef<VirtualizerHandle>(null);
  // A result is read from the start of its closing reply. Anything else is followed at its end.
  const [atFirst] = useState(() => ({
    finishedAt: run.finished_at,
    report: isResult(run) ? entries.findLastIndex(({ body }) => body.type === "text") : -1,
  }));
  const reading = atFirst.report >= 0 && run.finished_at === atFirst.finishedAt;
  const { scroller, content, onScroll, release } = useTail(!reading);
  useEffect(() => {
    if (reading) list.current?.scrollToIndex(atFirst.report);
  }, [reading, atFirst]);
  const foldOf = useFolds(release);
  const awaited = run.status === "needs_input" ? run.request?.id : undefined;
  return (
    <div
      ref={scroller}
      role="log"
      aria-label="Chat"
      tabIndex={-1}
      data-reading
      className={css.scroller}
      onScroll={onScroll}
    >
      <div ref={content} className={css.column}>
        <Virtualizer
          ref={list}
          data={entries}
          scrollRef={scroller}
          startMargin={TOP_PADDING}
          bufferSize={800}
        >
          {(entry) => (
            <EntryView
              key={entry.position}
              entry={entry}
              runId={run.id}
              status={run.status}
              awaited={entry.body.type === "request" && entry.body.id === awaited}
              foldOf={foldOf}
            />
          )}
        </Virtualizer>
        {children}
      </div>
    </div>
  );
}

/** Which folds are open is kept here, since an entry that scrolls out of view is unmounted. */
function useFolds(onAnyToggle: () => void) {
  const [opened, setOpened] = useState<Record<string, boolean>>({});
  return useMemo(
    () =>
      (key: string, atFirst = false): FoldState => {
        const open = opened[key] ?? atFirst;
        const onToggle = () => {
          onAnyToggle();
          setOpened({ ...opened, [key]: !open });
        };
        return { open, onToggle };
      },
    [opened, onAnyToggle],
  );
}
