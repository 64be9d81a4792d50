export const without = <T>(list: T[], index: number) => list.filter((_, at) => at !== index);

export const replaced = <T>(list: T[], index: number, item: T) =>
  list.map((old, at) => (at === index ? item : old));
