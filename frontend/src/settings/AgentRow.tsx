import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { checkAgent, installAgent } from "../api/agents";
import { useChangeSettings } from "../api/app";
import { useOwnError } from "../api/cache";
import type { AgentInfo, Settings } from "../api/types";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Status } from "../ui/Status";
import { Switch } from "../ui/Switch";
import { Ticks } from "../ui/Ticks";
import { AGENT_LOOKS } from "./agentLooks";
import css from "./Settings.module.css";

export function AgentRow({ agent, settings }: { agent: AgentInfo; settings: Settings }) {
  const { id, name, state, api_key_in_environment: key } = agent;
  const install = useMutation({ mutationFn: () => installAgent(id), meta: useOwnError() });
  const check = useMutation({ mutationFn: () => checkAgent(id) });
  const changeSettings = useChangeSettings();
  const present = ["ready", "found", "needs_login", "broken"].includes(state);
  return (
    <li aria-label={name} className={css.row}>
      <div className={css.words}>
        <h3>{name}</h3>
        {agent.fix && (
          <p>
            <Ticks>{agent.fix}</Ticks>
          </p>
        )}
        {present && agent.billing && (
          <p>
            <Ticks>{agent.billing}</Ticks>
          </p>
        )}
      </div>
      <Status look={AGENT_LOOKS[state]} />
      {present && state !== "ready" && (
        <Button small busy={check.isPending} onClick={() => check.mutate()}>
          {state === "found" ? "Check" : "Check again"}
        </Button>
      )}
      {agent.installable && (state === "missing" || state === "broken") && (
        <Button small icon={Download} busy={install.isPending} onClick={() => install.mutate()}>
          Install
        </Button>
      )}
      {install.error && (
        <Notice tone="bad" className={css.failure}>
          <Ticks>{install.error.message}</Ticks>
        </Notice>
      )}
      {present && key && (
        <div className={css.key}>
          <span>
            <Ticks>{`Use the API key in \`${key}\`, and be billed for it`}</Ticks>
          </span>
          <Switch
            label={`Use ${key}`}
            checked={settings.agents[id]?.use_api_key ?? false}
            onChange={(use_api_key) => changeSettings({ agents: { [id]: { use_api_key } } })}
          />
        </div>
      )}
    </li>
  );
}
