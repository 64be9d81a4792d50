import { type CSSProperties, memo, useEffect, useRef, useState } from "react";
import css from "./Diff.module.css";
import { type Line, piecesOf } from "./lines";

export const LINE_HEIGHT = 20;
const SMALL_BLOCK = 40;
const LARGE_BLOCK = 100 * SMALL_BLOCK; // so that a huge file has few blocks to watch
const SIGNS = { added: "+", removed: "−", same: "", remark: "" };

export const DiffLines = memo(({ lines }: { lines: Line[] }) => {
  const highest = lines.reduce((most, line) => Math.max(most, line.before ?? 0, line.after ?? 0), 100);
  const sizes = { "--digits": String(highest).length, lineHeight: `${LINE_HEIGHT}px` } as CSSProperties;
  return (
    <div style={sizes} className={css.lines}>
      <Blocks lines={lines} start={0} end={lines.length} />
    </div>
  );
});

type Span = { lines: Line[]; start: number; end: number };

function Blocks({ lines, start, end }: Span) {
  const length = end - start;
  if (length <= SMALL_BLOCK)
    return lines.slice(start, end).map((line, index) => <Row key={index} line={line} />);
  const size = length > LARGE_BLOCK ? LARGE_BLOCK : SMALL_BLOCK;
  const starts = Array.from({ length: Math.ceil(length / size) }, (_, index) => start + index * size);
  return starts.map((from) => (
    <Block key={from} lines={lines} start={from} end={Math.min(from + size, end)} />
  ));
}

/** Draws its lines only while they are near the view, and keeps their room otherwise. */
function Block({ lines, start, end }: Span) {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(start === 0 ? null : (end - start) * LINE_HEIGHT);
  useEffect(() => {
    const block = element.current;
    if (!block || start === 0) return;
    const watcher = new IntersectionObserver(
      (entries) => {
        const latest = entries.at(-1);
        if (latest) setRoom(latest.isIntersecting ? null : latest.boundingClientRect.height);
      },
      { root: block.closest("[data-reading]"), rootMargin: "600px 0px" },
    );
    watcher.observe(block);
    return () => watcher.disconnect();
  }, [start]);
  return (
    <div ref={element} style={{ height: room ?? undefined }}>
      {room === null && <Blocks lines={lines} start={start} end={end} />}
    </div>
  );
}

function Row({ line }: { line: Line }) {
  return (
    <div data-kind={line.kind} className={css.line}>
      <span>{line.before}</span>
      <span>{line.after}</span>
      <span>{SIGNS[line.kind]}</span>
      <code>
        {piecesOf(line).map(({ text, changed }, index) => (changed ? <mark key={index}>{text}</mark> : text))}
      </code>
    </div>
  );
}
