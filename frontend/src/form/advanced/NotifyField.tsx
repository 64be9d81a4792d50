import { Bell } from "lucide-react";
import type { Definition } from "../../api/types";
import { Segments } from "../../ui/Segments";
import { Field, Line } from "../Field";
import { messageAt } from "../fields";
import type { Group } from "./group";
import { Hint } from "./inputs";

type Notify = Definition["notify"];

const CHOICES: Record<Notify, { label: string; meaning: string }> = {
  default: { label: "When it matters", meaning: "When a run has something to report, fails or needs you" },
  always: { label: "Always", meaning: "After every run, even with nothing to report" },
  failures: { label: "Failures", meaning: "Only when a run fails" },
  off: { label: "Never", meaning: "Never; results still reach the Inbox" },
};

export const NOTIFICATIONS: Group = {
  name: "Notifications",
  icon: Bell,
  keys: ["notify"],
  summary: ({ notify }) => CHOICES[notify].meaning,
  Fields: ({ definition, change, error }) => (
    <Field label="Notify me" error={messageAt(error, "notify")}>
      <Line>
        <Segments
          label="When to notify"
          value={definition.notify}
          options={(Object.keys(CHOICES) as Notify[]).map((value) => ({
            value,
            label: CHOICES[value].label,
          }))}
          onChange={(notify) => change({ notify })}
        />
      </Line>
      <Hint>{CHOICES[definition.notify].meaning}.</Hint>
    </Field>
  ),
};
