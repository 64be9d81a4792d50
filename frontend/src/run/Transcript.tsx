import { useCallback, useState } from "react";
import { Virtualizer } from "virtua";
import type { Entry, Run } from "../api/types";
import { isLive } from "../lib/runs";
import { Ending } from "./Ending";
import { EntryView } from "./EntryView";
import css from "./Run.module.css";
import { useTail } from "./useTail";

export function Transcript({ run, entries }: { run: Run; entries: Entry[] }) {
  const { scroller, content, onScroll, release } = useTail();
  // Kept here, since an entry that scrolls out of view is unmounted.
  const [flipped, setFlipped] = useState<ReadonlySet<number>>(new Set());
  const flip = useCallback(
    (position: number) => {
      release();
      setFlipped((old) => {
        const next = new Set(old);
        if (!next.delete(position)) next.add(position);
        return next;
      });
    },
    [release],
  );
  const awaited = run.status === "needs_input" ? run.request?.id : undefined;
  return (
    <div ref={scroller} role="log" aria-label="Chat" className={css.scroller} onScroll={onScroll}>
      <div ref={content} className={css.column}>
        <Virtualizer data={entries} scrollRef={scroller} startMargin={TOP_PADDING} bufferSize={800}>
          {(entry) => (
            <EntryView
              key={entry.position}
              entry={entry}
              runId={run.id}
              live={isLive(run)}
              awaited={entry.body.type === "request" && entry.body.id === awaited}
              flipped={flipped.has(entry.position)}
              onFlip={flip}
            />
          )}
        </Virtualizer>
        <Ending run={run} />
      </div>
    </div>
  );
}

const TOP_PADDING = 16; // of the column
