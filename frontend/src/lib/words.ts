export const count = (n: number, noun: string) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

export const firstLine = (text: string) => text.trimStart().split("\n", 1)[0] ?? "";

export const baseName = (path: string) => path.split(/[\\/]/).findLast(Boolean) ?? path;

export function matches(query: string, ...texts: string[]) {
  const haystack = texts.join("\n").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => haystack.includes(word));
}

/** Joins those that are there with a middle dot. */
export const dotted = (...parts: (string | number | false | null | undefined)[]) =>
  parts.filter(Boolean).join(" · ");

const UNSEEN = /\p{Bidi_Control}|[^\P{Cc}\t\n\r]|\r(?!\n|$)/gu;

/** Spells out the characters that can make a command or a line of code read as another. */
export const revealed = (code: string) =>
  code.replace(UNSEEN, (unseen) => `<U+${unseen.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`);
