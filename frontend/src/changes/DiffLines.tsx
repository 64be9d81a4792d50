import { type CSSProperties, memo, useEffect, useRef, useState } from "react";
import css from "./Diff.module.css";
import { type Line, piecesOf } from "./lines";

export const LINE_HEIGHT = 20;
const BLOCK = 100;
const SIGNS = { added: "+", removed: "−", same: "", remark: "" };

export const DiffLines = memo(({ lines }: { lines: Line[] }) => {
  const highest = lines.reduce((most, line) => Math.max(most, line.before ?? 0, line.after ?? 0), 100);
  const sizes = { "--digits": String(highest).length, lineHeight: `${LINE_HEIGHT}px` } as CSSProperties;
  const starts = Array.from({ length: Math.ceil(lines.length / BLOCK) }, (_, index) => index * BLOCK);
  return (
    <div style={sizes} className={css.lines}>
      {starts.map((start) => (
        <Block key={start} lines={lines} start={start} />
      ))}
    </div>
  );
});

/** Draws its lines only while they are near the view, and keeps their room otherwise. */
function Block({ lines, start }: { lines: Line[]; start: number }) {
  const element = useRef<HTMLDivElement>(null);
  const end = Math.min(start + BLOCK, lines.length);
  const [room, setRoom] = useState(start === 0 ? null : (end - start) * LINE_HEIGHT);
  useEffect(() => {
    const block = element.current;
    if (!block || start === 0) return;
    const watcher = new IntersectionObserver(
      (entries) => {
        const latest = entries.at(-1);
        if (latest) setRoom(latest.isIntersecting ? null : latest.boundingClientRect.height);
      },
      { root: block.closest("[data-reading]"), rootMargin: "1000px 0px" },
    );
    watcher.observe(block);
    return () => watcher.disconnect();
  }, [start]);
  return (
    <div ref={element} style={{ height: room ?? undefined }}>
      {room === null && lines.slice(start, end).map((line, index) => <Row key={index} line={line} />)}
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
