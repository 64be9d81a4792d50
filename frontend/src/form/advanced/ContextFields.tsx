import { Brain } from "lucide-react";
import { dotted } from "../../lib/words";
import { Field } from "../Field";
import { messageAt } from "../fields";
import type { Group } from "./group";
import { Flag, Hint } from "./inputs";

export const CONTEXT: Group = {
  name: "Context",
  icon: Brain,
  keys: ["memory", "reuse_chat", "subagents"],
  forAgent: true,
  summary: ({ memory, reuse_chat, subagents }) =>
    dotted(
      memory ? "Remembers recent runs" : "No memory",
      reuse_chat ? "continues one chat" : "a new chat for each run",
      !subagents && "no sub-agents",
    ),
  Fields: (field) => (
    <Field label="Each run" error={messageAt(field.error, ...CONTEXT.keys)}>
      <div>
        <Flag field={field} name="memory">
          Is told the last few summaries
        </Flag>
        <Flag field={field} name="reuse_chat">
          Continues the same chat <Hint>One for each folder, started afresh when it grows long.</Hint>
        </Flag>
        <Flag field={field} name="subagents">
          May start sub-agents <Hint>Not every agent lets them be turned off.</Hint>
        </Flag>
      </div>
    </Field>
  ),
};
