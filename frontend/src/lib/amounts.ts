const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const money = new Intl.NumberFormat("en", { style: "currency", currency: "USD" });
const BYTE_UNITS = ["B", "kB", "MB", "GB", "TB"];

export const tokens = (n: number) => `${compact.format(n)} tokens`;

export const dollars = (n: number) => (n > 0 && n < 0.005 ? "<$0.01" : money.format(n));

export function bytes(n: number) {
  const power = Math.min(Math.floor(Math.log10(Math.max(n, 1)) / 3), BYTE_UNITS.length - 1);
  return `${Number((n / 1000 ** power).toPrecision(3))} ${BYTE_UNITS[power]}`;
}

/** The cost and then the tokens, as far as the agent reports them. */
export const spending = (cost: number | null, used: number | null) =>
  [cost && dollars(cost), used && tokens(used)].filter((part) => typeof part === "string");
