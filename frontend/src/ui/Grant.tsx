import css from "./Chips.module.css";

const EXACT = "exact:";

export function Grant({ grant }: { grant: string }) {
  if (!grant.startsWith(EXACT)) return <code>{grant}</code>;
  return (
    <span title="This command, with no further argument">
      <span className={css.kind}>exactly</span> <code>{grant.slice(EXACT.length)}</code>
    </span>
  );
}
