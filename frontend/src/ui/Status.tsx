import clsx from "clsx";
import {
  Ban,
  CircleCheck,
  CircleDashed,
  CircleHelp,
  CirclePause,
  CircleX,
  ClockAlert,
  Hand,
  Hourglass,
  Wrench,
} from "lucide-react";
import type { ComponentType } from "react";
import type { Run } from "../api/types";
import { Spinner } from "./Spinner";
import css from "./Status.module.css";

export type Look = { label: string; icon: ComponentType; tone: "good" | "warn" | "bad" | "busy" | "quiet" };

const RUN_LOOKS: Record<Run["status"], Look> = {
  queued: { label: "Queued", icon: Hourglass, tone: "quiet" },
  running: { label: "Running", icon: Spinner, tone: "busy" },
  needs_input: { label: "Needs input", icon: Hand, tone: "warn" },
  succeeded: { label: "Succeeded", icon: CircleCheck, tone: "good" },
  unreported: { label: "Unreported", icon: CircleHelp, tone: "quiet" },
  failed: { label: "Failed", icon: CircleX, tone: "bad" },
  cancelled: { label: "Cancelled", icon: Ban, tone: "quiet" },
  skipped: { label: "Skipped", icon: CirclePause, tone: "quiet" },
};

export const NEEDS_SETUP: Look = { label: "Needs setup", icon: Wrench, tone: "warn" };
export const NEVER_RUN: Look = { label: "No runs yet", icon: CircleDashed, tone: "quiet" };

const STALLED: Look = { label: "Stalled", icon: ClockAlert, tone: "warn" };

export const lookOf = (run: Run) =>
  run.status === "running" && run.stalled ? STALLED : RUN_LOOKS[run.status];

export function Status({ look, pill }: { look: Look; pill?: boolean }) {
  return (
    <span className={clsx(css.status, css[look.tone], pill && css.pill)}>
      <look.icon />
      {look.label}
    </span>
  );
}

export function StatusIcon({ look }: { look: Look }) {
  return (
    <span role="img" aria-label={look.label} title={look.label} className={clsx(css.status, css[look.tone])}>
      <look.icon />
    </span>
  );
}
