import { useChangeSettings, useSettings, useStatus } from "../api/app";
import { useConnection } from "../api/events";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Ticks } from "../ui/Ticks";
import css from "./App.module.css";

export function Banners() {
  const connection = useConnection();
  const problem = useStatus().data?.problem;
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
      {running === false && (
        <Notice tone="warn" className={css.banner} action={turnOn}>
          <strong>Running is off.</strong> Nothing starts unless you start it.
        </Notice>
      )}
    </>
  );
}
