import { useQuery } from "@tanstack/react-query";
import { answer, api, withId } from "./client";
import type { AgentInfo } from "./types";

export const useAgents = () =>
  useQuery({ queryKey: ["agents"], queryFn: () => answer(api.GET("/api/agents")) });

export function useAgentName() {
  const agents = useAgents().data;
  return (id: string) => agents?.find((agent) => agent.id === id)?.name ?? id;
}

export const checkAgent = (id: string) => answer(api.POST("/api/agents/{id}/check", withId(id)));

/** An agent that is only `found` has to be started once to tell its models and efforts. */
export const useAgentCheck = (agent: AgentInfo | undefined) =>
  useQuery({
    queryKey: ["agent-check", agent?.id, agent?.state],
    queryFn: () => checkAgent(agent?.id ?? ""),
    enabled: agent?.state === "found",
    gcTime: 0,
  });

export const installAgent = (id: string) => answer(api.POST("/api/agents/{id}/install", withId(id)));

export const refreshAgents = () => answer(api.POST("/api/agents/refresh"));

export const releaseAgent = (id: string) => answer(api.POST("/api/agents/{id}/release", withId(id)));
