import { useState } from "react";
import { useChangeSettings } from "../api/app";
import type { Settings } from "../api/types";
import { Input } from "../ui/Input";
import { Group, Row } from "./Group";
import css from "./Settings.module.css";

export function Openers({ settings }: { settings: Settings }) {
  const change = useChangeSettings();
  return (
    <Group title="Opening a run's folder">
      <Row name="Editor" note="A command that is started in the folder, such as `zed .`">
        <Command label="Editor" saved={settings.editor} onSave={(editor) => change({ editor })} />
      </Row>
      <Row name="Terminal" note="The same for a terminal, such as `kitty`">
        <Command label="Terminal" saved={settings.terminal} onSave={(terminal) => change({ terminal })} />
      </Row>
    </Group>
  );
}

/** Saves at each keystroke, as the window may close at any moment. */
function Command({ label, saved, onSave }: { label: string; saved: string; onSave: (text: string) => void }) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Input
      aria-label={`${label} command`}
      className={css.command}
      placeholder="The usual one"
      value={typed ?? saved}
      onChange={({ target }) => {
        setTyped(target.value);
        onSave(target.value.trim());
      }}
    />
  );
}
