import { useMutation } from "@tanstack/react-query";
import { releaseAgent, useAgentName } from "../api/agents";
import { useChangeSettings, useSettings, useStatus } from "../api/app";
import { useConnection } from "../api/events";
import type { Hold } from "../api/types";
import { until, useNow } from "../lib/time";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Ticks } from "../ui/Ticks";
import css from "./App.module.css";

export function Banners() {
  const connection = useConnection();
  const { problem, holds = [] } = useStatus().data ?? {};
  const running = useSettings().data?.running;
  const changeSettings = useChangeSettings();

  if (connection === "lost") {
    return (
      <Notice tone="bad" className={css.banner}>
        <strong>Connection lost.</strong> What you see may be out of date. Reconnecting…
      </Notice>
    );
  }
  if (connection === "refused") {
    return (
      <Notice tone="bad" className={css.banner}>
        <Ticks>This page has no valid token. Run `whileaway` to open the window.</Ticks>
      </Notice>
    );
  }
  const turnOn = (
    <Button small onClick={() => changeSettings({ running: true })}>
      Turn on
    </Button>
  );
  return (
    <>
      {problem && (
        <Notice tone="bad" className={css.banner}>
          <Ticks>{problem}</Ticks>
        </Notice>
      )}
      {holds.map((hold) => (
        <HoldBanner key={hold.agent} hold={hold} />
      ))}
      {running === false && (
        <Notice tone="warn" className={css.banner} action={turnOn}>
          <strong>Running is off.</strong> Nothing starts unless you start it.
        </Notice>
      )}
    </>
  );
}

function HoldBanner({ hold }: { hold: Hold }) {
  const name = useAgentName()(hold.agent);
  const now = useNow();
  const release = useMutation({ mutationFn: () => releaseAgent(hold.agent) });
  const tryNow = (
    <Button small busy={release.isPending} onClick={() => release.mutate()}>
      Try now
    </Button>
  );
  return (
    <Notice tone="warn" className={css.banner} action={tryNow}>
      <span className={text.clamp}>
        <strong>
          Automatic runs of {name} are on hold {until(hold.until, now)}.
        </strong>{" "}
        <Ticks>{hold.message}</Ticks>
      </span>
    </Notice>
  );
}
