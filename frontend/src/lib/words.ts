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
