import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { grantLate } from "../api/runs";
import type { Run } from "../api/types";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { EXACT, Grant } from "../ui/Grant";
import { Input } from "../ui/Input";
import { Segments } from "../ui/Segments";
import { toast } from "../ui/Toasts";
import css from "./RequestView.module.css";

type Reach = "exact" | "wide";
const REACHES: { value: Reach; label: string }[] = [
  { value: "exact", label: "Exactly this" },
  { value: "wide", label: "With any arguments" },
];
const MEANINGS: Record<Reach, string> = {
  exact: "Only this very command will run without asking. Shorten it to cover more.",
  wide: "Wider: every command that starts with these words and has ordinary arguments will run without asking.",
};

type Props = { offered: string; disabled: boolean; onGrant: (grant: string) => void; onBack: () => void };

export function GrantForm({ offered, disabled, onGrant, onBack }: Props) {
  const isCommand = offered.startsWith(EXACT);
  const original = isCommand ? offered.slice(EXACT.length) : offered;
  const [edited, setEdited] = useState<string | null>(null);
  const reach = edited === null ? "exact" : "wide";
  return (
    <form
      className={css.form}
      onKeyDown={({ key }) => key === "Escape" && onBack()}
      onSubmit={(event) => {
        event.preventDefault();
        onGrant(edited ?? offered);
      }}
    >
      {isCommand && (
        <Segments
          label="Reach"
          value={reach}
          options={REACHES}
          onChange={(next) => setEdited(next === "exact" ? null : original)}
        />
      )}
      <Input
        autoFocus
        aria-label="Grant"
        className={css.grant}
        value={edited ?? original}
        onChange={({ target }) => setEdited(target.value === original ? null : target.value)}
      />
      <p className={text.hint}>
        {isCommand ? MEANINGS[reach] : "From now on this goes through without asking."}
      </p>
      <div className={css.buttons}>
        <Button type="submit" variant="primary" disabled={disabled || edited?.trim() === ""}>
          Grant and approve
        </Button>
        <Button variant="ghost" onClick={onBack}>
          Back
        </Button>
      </div>
    </form>
  );
}

export function Ungranted({ run }: { run: Run }) {
  const give = useMutation({
    mutationFn: (grant: string) => grantLate(run.id, grant),
    onSuccess: () => toast(`Granted to ${run.automation_name}`),
  });
  return (
    <section aria-label="Not granted" className={css.ungranted}>
      <h2>It asked for more than it got</h2>
      <p className={text.hint}>What you grant here goes through without asking from now on.</p>
      <ul>
        {run.ungranted.map((grant) => (
          <li key={grant}>
            <p>
              <Grant grant={grant} />
            </p>
            <Button small disabled={give.isPending} onClick={() => give.mutate(grant)}>
              Grant
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
