import { revealed } from "../lib/words";
import css from "./Chips.module.css";

export const EXACT = "exact:";

const KINDS: Record<string, string> = {
  exact: "exactly",
  fetch: "fetch from",
  read: "read in",
  edit: "edit in",
  tool: "the tool",
};

export function Grant({ grant }: { grant: string }) {
  const [, kind = "", subject = ""] = grant.match(/^(\w+):(.*)$/s) ?? [];
  if (!KINDS[kind]) return <code>{revealed(grant)}</code>;
  return (
    <span>
      <span className={css.kind}>{KINDS[kind]}</span> <code>{revealed(subject)}</code>
    </span>
  );
}
