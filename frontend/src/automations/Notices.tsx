import { navigate } from "wouter/use-hash-location";
import { useShortPath } from "../api/app";
import type { Card } from "../api/types";
import { gistOf } from "../lib/runs";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Ticks } from "../ui/Ticks";

export function Notices({ card }: { card: Card }) {
  const { automation, live_run: live, last_run: last, needs_setup } = card;
  const short = useShortPath();
  const lost =
    last?.reason === "folder_missing" && automation.folders.map(short).includes(short(last.folder));
  const go = (label: string, route: string) => (
    <Button small onClick={() => navigate(route)}>
      {label}
    </Button>
  );
  return (
    <>
      {live?.status === "needs_input" && (
        <Notice tone="warn" action={go("Answer", `/runs/${live.id}`)}>
          <span className={text.clamp}>
            <strong>A run is waiting for you.</strong> <Ticks>{gistOf(live)}</Ticks>
          </span>
        </Notice>
      )}
      {live?.status === "running" && live.stalled && (
        <Notice tone="warn" action={go("Open run", `/runs/${live.id}`)}>
          <strong>A run has stalled.</strong> It has been silent for ten minutes or more.
        </Notice>
      )}
      {lost && !live && (
        <Notice tone="bad" action={go("Point elsewhere…", `/runs/${last.id}`)}>
          <strong>{short(last.folder)} was missing.</strong> Runs go on by themselves once it is back.
        </Notice>
      )}
      {card.ended && !live && (
        <Notice tone="info" action={go("Change schedule", `/automations/${automation.id}/edit`)}>
          <strong>Its schedule has ended.</strong> Run now still works.
        </Notice>
      )}
      {needs_setup && (
        <Notice tone="warn" action={go("Open Settings", "/settings")}>
          <strong>Needs setup.</strong> <Ticks>{needs_setup}</Ticks>
        </Notice>
      )}
    </>
  );
}
