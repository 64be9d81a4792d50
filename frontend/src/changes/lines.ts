import { diffWordsWithSpace, parsePatch } from "diff";
import { revealed } from "../lib/words";

export type Line = {
  kind: "added" | "removed" | "same" | "remark";
  text: string;
  before?: number;
  after?: number;
  /** The line that replaced this one, or that this one replaced. */
  twin?: string;
};

type Piece = { text: string; changed: boolean };

const LONGEST_LINE = 2_000;
const LONGEST_COMPARED = 400;

export function linesOf(patch: string) {
  const lines: Line[] = [];
  for (const hunk of parsePatch(patch).flatMap((file) => file.hunks)) {
    let [before, after] = [hunk.oldStart, hunk.newStart];
    if (after > 1) lines.push({ kind: "remark", text: `Line ${after.toLocaleString("en")}` });
    for (const raw of hunk.lines) {
      const text = revealed(clipped(raw.slice(1)));
      if (raw[0] === "+") lines.push({ kind: "added", text, after: after++ });
      else if (raw[0] === "-") lines.push({ kind: "removed", text, before: before++ });
      else if (raw[0] === "\\") lines.push({ kind: "remark", text: text.trim() });
      else lines.push({ kind: "same", text, before: before++, after: after++ });
    }
  }
  pairUp(lines);
  return lines;
}

function clipped(text: string) {
  const more = text.length - LONGEST_LINE;
  return more > 0
    ? `${text.slice(0, LONGEST_LINE)} … and ${more.toLocaleString("en")} more characters`
    : text;
}

/** Where some lines give way to as many others, each is taken for an edit of its counterpart. */
function pairUp(lines: Line[]) {
  const endOf = (kind: Line["kind"], from: number) => {
    let end = from;
    while (lines[end]?.kind === kind) end++;
    return end;
  };
  for (let start = 0; start < lines.length; ) {
    const middle = endOf("removed", start);
    const end = endOf("added", middle);
    if (middle - start === end - middle) {
      lines.slice(start, middle).forEach((old, index) => {
        const fresh = lines[middle + index];
        if (fresh) [old.twin, fresh.twin] = [fresh.text, old.text];
      });
    }
    start = Math.max(end, start + 1);
  }
}

/** Picks out the words that differ from the line's twin, unless the two have little in common. */
export function piecesOf({ kind, text, twin }: Line): Piece[] {
  const whole = [{ text, changed: false }];
  if (twin === undefined || text.length + twin.length > LONGEST_COMPARED) return whole;
  const parts = kind === "added" ? diffWordsWithSpace(twin, text) : diffWordsWithSpace(text, twin);
  const shared = parts.flatMap((part) => (part.added || part.removed ? [] : part.value.trim())).join("");
  if (shared.length < Math.min(text.trim().length, twin.trim().length) / 2) return whole;
  return parts
    .filter((part) => !(kind === "added" ? part.removed : part.added))
    .map((part) => ({ text: part.value, changed: part.added || part.removed }));
}
