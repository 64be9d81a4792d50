import { navigate } from "wouter/use-hash-location";
import { useAgents } from "../api/agents";
import { useSettings, useStatus } from "../api/app";
import type { Settings } from "../api/types";
import { AgentPicker } from "../settings/AgentPicker";
import { Button } from "../ui/Button";
import { Chip } from "../ui/Chips";
import { Notice } from "../ui/Notice";
import { Ticks } from "../ui/Ticks";
import { Field, Line } from "./Field";
import { type FieldProps, messageAt } from "./fields";

export const AGENT_FIELDS = ["agent", "model", "effort", "options"];

export function defaultsFor(agent: string, settings: Settings | undefined) {
  const { model = "", effort = "" } = settings?.agents[agent] ?? {};
  return { agent, model, effort };
}

export function AgentField({ definition, change, error }: FieldProps) {
  const agents = useAgents().data;
  const settings = useSettings().data;
  const fallback = useStatus().data?.default_agent ?? "";
  const id = definition.agent || fallback;
  const agent = agents?.find((known) => known.id === id);
  const fix = agents && !id ? "No coding agent was found on this computer." : agent?.fix;
  const removeOption = (key: string) => {
    const { [key]: _removed, ...options } = definition.options;
    change({ options });
  };
  const openSettings = (
    <Button small onClick={() => navigate("/settings")}>
      Open Settings
    </Button>
  );
  return (
    <Field label="Agent" error={messageAt(error, ...AGENT_FIELDS)}>
      <Line>
        <AgentPicker
          agent={id}
          model={definition.model}
          effort={definition.effort}
          onAgent={(next) => change(defaultsFor(next, settings))}
          onOption={(option) => change({ agent: id, ...option })}
        />
      </Line>
      {Object.keys(definition.options).length > 0 && (
        <Line>
          {Object.entries(definition.options).map(([key, value]) => (
            <Chip key={key} removeLabel={`Remove the option ${key}`} onRemove={() => removeOption(key)}>
              <code>
                {key} = {String(value)}
              </code>
            </Chip>
          ))}
        </Line>
      )}
      {fix && (
        <Notice tone="warn" action={openSettings}>
          <Ticks>{fix}</Ticks>
        </Notice>
      )}
    </Field>
  );
}
