import { Bot } from "lucide-react";
import { useAgentCheck, useAgents } from "../api/agents";
import type { AgentInfo } from "../api/types";
import { Select } from "../ui/Select";
import { Spinner } from "../ui/Spinner";
import { AGENT_LOOKS } from "./agentLooks";
import css from "./Settings.module.css";

type Props = {
  agent: string;
  model: string;
  effort: string;
  onAgent: (id: string) => void;
  onOption: (option: { model: string } | { effort: string }) => void;
};

export function AgentPicker({ agent: id, model, effort, onAgent, onOption }: Props) {
  const agents = useAgents().data ?? [];
  const agent = agents.find((known) => known.id === id);
  const check = useAgentCheck(agent);
  const offered = agents
    .toSorted((a, b) => Number(a.state === "missing") - Number(b.state === "missing"))
    .map(({ id, name, fix, state }) => ({
      value: id,
      label: name,
      note: fix ? AGENT_LOOKS[state].label : "",
    }));
  const models = optionsOf(agent?.models, "Default model");
  const efforts = optionsOf(agent?.efforts, "Default effort");
  return (
    <>
      <Select
        label="Agent"
        icon={Bot}
        className={css.agent}
        value={id}
        options={id ? offered : [{ value: "", label: "No agent" }, ...offered]}
        onChange={onAgent}
      />
      {(model || models.length > 1) && (
        <Select
          label="Model"
          className={css.option}
          value={model}
          options={models}
          onChange={(next) => onOption({ model: next })}
        />
      )}
      {(effort || efforts.length > 1) && (
        <Select
          label="Effort"
          className={css.option}
          value={effort}
          options={efforts}
          onChange={(next) => onOption({ effort: next })}
        />
      )}
      {check.isFetching && (
        <span className={css.asking}>
          <Spinner /> Asking for its models…
        </span>
      )}
      {check.error && <span className={css.asking}>{check.error.message}</span>}
    </>
  );
}

function optionsOf(choices: AgentInfo["models"] | undefined, blank: string) {
  return [
    { value: "", label: blank },
    ...(choices ?? []).map(({ id, name }) => ({ value: id, label: name })),
  ];
}
