import { ChevronRight } from "lucide-react";
import { type MouseEvent, useMemo } from "react";
import { type FileChange, usePatch } from "../api/review";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import css from "./Changes.module.css";
import { DiffLines, LINE_HEIGHT } from "./DiffLines";
import { linesOf } from "./lines";
import { Size } from "./Size";

const MOST_LINES = 250_000;

type DiffProps = { runId: string; file: FileChange; listedAt: number };

export function FileView({ open, onToggle, ...diff }: DiffProps & { open: boolean; onToggle: () => void }) {
  const { path, old_path, status, added, removed, binary } = diff.file;
  const nameAt = path.lastIndexOf("/") + 1;
  const tooLong = added + removed > MOST_LINES;
  const instead = binary
    ? "A binary file has no lines to show."
    : tooLong && "This is too long to show. Open it in your editor.";
  const toggle = ({ currentTarget: head }: MouseEvent) => {
    // Closing a file from deep inside it would leave the view far below.
    const stuckBy = head.getBoundingClientRect().top - (head.parentElement?.getBoundingClientRect().top ?? 0);
    if (stuckBy > 2) head.closest("[data-reading]")?.scrollBy(0, -stuckBy);
    onToggle();
  };
  return (
    <div className={css.slot}>
      <section aria-label={path} className={css.file}>
        <button type="button" aria-expanded={open} title={path} className={css.head} onClick={toggle}>
          <ChevronRight />
          <span role="img" aria-label={status} title={status} data-status={status} className={css.letter}>
            {status.charAt(0).toUpperCase()}
          </span>
          <span className={css.path}>
            <span className={css.folder}>{path.slice(0, nameAt)}</span>
            <span className={css.name}>{path.slice(nameAt)}</span>
            {old_path && <span className={css.from}>from {old_path}</span>}
          </span>
          {binary ? <span className={text.hint}>Binary</span> : <Size added={added} removed={removed} />}
        </button>
        {open && (instead ? <p className={css.instead}>{instead}</p> : <Diff {...diff} />)}
      </section>
    </div>
  );
}

function Diff({ runId, file, listedAt }: DiffProps) {
  const { data, error, refetch } = usePatch(runId, file.path, listedAt);
  const lines = useMemo(() => (data === undefined ? null : linesOf(data)), [data]);
  if (error) {
    return (
      <p role="alert" className={css.instead}>
        {error.message}
        <Button small onClick={() => refetch()}>
          Try again
        </Button>
      </p>
    );
  }
  if (!lines) return <div aria-busy style={{ height: (file.added + file.removed + 1) * LINE_HEIGHT }} />;
  if (lines.length > 0) return <DiffLines lines={lines} />;
  const [, before, after] = data?.match(/^old mode (\d+)\nnew mode (\d+)$/m) ?? [];
  const unchanged = file.status === "renamed" ? "Only its name changed." : "The file is empty.";
  return <p className={css.instead}>{before ? `Its mode changed from ${before} to ${after}.` : unchanged}</p>;
}
