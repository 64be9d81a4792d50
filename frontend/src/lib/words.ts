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
