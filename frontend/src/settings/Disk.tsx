import { Sparkles } from "lucide-react";
import { navigate } from "wouter/use-hash-location";
import { useChangeSettings, useStorage, useTidy } from "../api/app";
import type { Settings } from "../api/types";
import { bytes } from "../lib/amounts";
import { startOf } from "../lib/runs";
import { moment, useNow } from "../lib/time";
import { count } from "../lib/words";
import { Button } from "../ui/Button";
import { NumberInput } from "../ui/Input";
import { toast } from "../ui/Toasts";
import { Group, Row } from "./Group";

export function Disk({ settings }: { settings: Settings }) {
  const change = useChangeSettings();
  const { data: storage, error } = useStorage();
  const tidy = useTidy();
  const now = useNow();
  const tidyNow = () => {
    const before = storage ? storage.workspaces_bytes + storage.data_bytes : 0;
    tidy.mutate(undefined, {
      onSuccess: (after) => {
        const freed = before - after.workspaces_bytes - after.data_bytes;
        toast(freed > 0 ? `Tidied, and freed ${bytes(freed)}` : "Tidied");
      },
    });
  };
  const used =
    storage &&
    `${bytes(storage.workspaces_bytes)} in ${count(storage.worktrees, "worktree")} and the playgrounds, and ${bytes(storage.data_bytes)} in the data folder.`;
  return (
    <Group title="History and disk">
      <Row
        name="Days of history"
        note="The five newest runs, unread results, unreviewed changes and chats that you wrote in stay longer."
      >
        <NumberInput
          settles
          label="Days of history"
          min={1}
          max={36_500}
          value={settings.keep_days}
          onChange={(keep_days) => change({ keep_days })}
        />
      </Row>
      <Row name="Disk used" note={error?.message ?? used ?? "Measuring…"}>
        <Button icon={Sparkles} busy={tidy.isPending} onClick={tidyNow}>
          Tidy now
        </Button>
      </Row>
      {storage?.kept.map((run) => (
        <Row
          key={run.id}
          name={`Kept: ${run.automation_name}, ${moment(startOf(run), now)}`}
          note={run.kept_because ?? ""}
        >
          <Button small onClick={() => navigate(`/runs/${run.id}`)}>
            Open run
          </Button>
        </Row>
      ))}
    </Group>
  );
}
