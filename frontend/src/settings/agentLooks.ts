import { CircleCheck, CircleDashed, CircleX, KeyRound, Wrench } from "lucide-react";
import type { AgentInfo } from "../api/types";
import { Spinner } from "../ui/Spinner";
import type { Look } from "../ui/Status";

export const AGENT_LOOKS: Record<AgentInfo["state"], Look> = {
  ready: { label: "Ready", icon: CircleCheck, tone: "good" },
  found: { label: "Installed", icon: CircleCheck, tone: "quiet" },
  installing: { label: "Installing", icon: Spinner, tone: "busy" },
  missing: { label: "Not installed", icon: CircleDashed, tone: "quiet" },
  needs_node: { label: "Needs Node", icon: Wrench, tone: "warn" },
  needs_login: { label: "Needs login", icon: KeyRound, tone: "warn" },
  broken: { label: "Does not start", icon: CircleX, tone: "bad" },
};
