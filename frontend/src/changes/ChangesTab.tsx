import { FileCheck, Search } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { Virtualizer } from "virtua";
import { type Changes, type FileChange, useChanges } from "../api/review";
import type { Run } from "../api/types";
import { count, matches } from "../lib/words";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Empty, Pending } from "../ui/States";
import { Ticks } from "../ui/Ticks";
import css from "./Changes.module.css";
import { Commits } from "./Commits";
import { FileView } from "./FileView";

const FEW_FILES = 12;
const FEW_LINES = 800;
const FEW_COMMITS = 5;

export default function ChangesTab({ run }: { run: Run }) {
  const query = useChanges(run);
  const { data, refetch, dataUpdatedAt } = query;
  useEffect(() => {
    // The user may be back from changing the worktree in their editor.
    const reread = () => refetch();
    addEventListener("focus", reread);
    return () => removeEventListener("focus", reread);
  }, [refetch]);

  if (!data) return <Pending queries={[query]} />;
  if (data.files.length + data.commits.length + data.others.length === 0) {
    return (
      <Empty icon={FileCheck} title="No changes">
        Every file is as this run found it.
      </Empty>
    );
  }
  return <Files runId={run.id} changes={data} listedAt={dataUpdatedAt} />;
}

type Props = { runId: string; changes: Changes; listedAt: number };

function Files({ runId, changes, listedAt }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const [filter, setFilter] = useState("");
  // Kept here, since a file that scrolls out of view is unmounted.
  const [opened, setOpened] = useState(new Map<string, boolean>());
  const rows = useMemo(
    () => [null, ...changes.files.filter((file) => matches(filter, file.path, file.old_path ?? ""))],
    [changes, filter],
  );
  const many = changes.files.length > FEW_FILES;
  const isOpen = ({ path, added, removed, status }: FileChange) =>
    opened.get(path) ??
    (!many && status !== "deleted" && added + removed > 0 && added + removed <= FEW_LINES);
  return (
    <>
      {many && (
        <label className={css.filter}>
          <Search />
          <input
            aria-label="Filter files"
            placeholder="Filter files"
            spellCheck={false}
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
            onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
          />
          <span className={text.hint}>{count(rows.length - 1, "file")}</span>
        </label>
      )}
      <div ref={scroller} tabIndex={-1} data-reading className={css.scroller}>
        <Virtualizer data={rows} scrollRef={scroller} bufferSize={400}>
          {(file) =>
            file ? (
              <FileView
                key={`file ${file.path}`}
                runId={runId}
                file={file}
                listedAt={listedAt}
                open={isOpen(file)}
                onToggle={() => setOpened(new Map(opened).set(file.path, !isOpen(file)))}
              />
            ) : (
              <Preface key="preface" changes={changes} />
            )
          }
        </Virtualizer>
      </div>
    </>
  );
}

function Preface({ changes: { commits, others } }: { changes: Changes }) {
  const [all, setAll] = useState(false);
  const shown = all ? commits : commits.slice(0, FEW_COMMITS);
  return (
    <div className={css.preface}>
      {commits.length > 0 && <Commits label="Commits" commits={shown} />}
      {shown.length < commits.length && (
        <Button small variant="ghost" onClick={() => setAll(true)}>
          Show all {count(commits.length, "commit")}
        </Button>
      )}
      {others.length > 0 && (
        <Notice tone="info">
          <strong>Not part of the diff.</strong> <Ticks>{others.join(" ")}</Ticks>
        </Notice>
      )}
    </div>
  );
}
