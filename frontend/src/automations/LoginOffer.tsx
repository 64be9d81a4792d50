import { useChangeSettings, useSettings } from "../api/app";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import css from "./AutomationsPage.module.css";

export function LoginOffer() {
  const unasked = useSettings().data?.start_at_login === null;
  const change = useChangeSettings();
  if (!unasked) return null;
  const answers = (
    <>
      <Button small variant="ghost" onClick={() => change({ start_at_login: false })}>
        No thanks
      </Button>
      <Button small onClick={() => change({ start_at_login: true })}>
        Start at login
      </Button>
    </>
  );
  return (
    <Notice tone="info" className={css.banner} action={answers}>
      <strong>Schedules need Whileaway to be running.</strong> Start it when you log in?
    </Notice>
  );
}
