import { Dialog } from "@base-ui/react/dialog";
import { useMutation } from "@tanstack/react-query";
import { type FormEvent, useState } from "react";
import { pauseAutomation } from "../api/automations";
import { useOwnError } from "../api/cache";
import type { Automation } from "../api/types";
import { FieldError, Line } from "../form/Field";
import { DateTime } from "../form/schedule/DateTime";
import { dayAfter } from "../form/schedule/triggers";
import { Button } from "../ui/Button";
import css from "../ui/dialog.module.css";

const handle = Dialog.createHandle<Automation>();

export const askPauseUntil = (automation: Automation) => handle.openWithPayload(automation);

export function PauseDialog() {
  return (
    <Dialog.Root handle={handle}>
      {({ payload }) => (
        <Dialog.Portal>
          <Dialog.Backdrop className={css.backdrop} />
          <Dialog.Popup className={css.confirm}>{payload && <Until automation={payload} />}</Dialog.Popup>
        </Dialog.Portal>
      )}
    </Dialog.Root>
  );
}

const startOfDay = (days: number) => `${dayAfter(days)}T00:00:00`;

function Until({ automation }: { automation: Automation }) {
  const [wallTime, setWallTime] = useState(startOfDay(1));
  const presets = { Tomorrow: 1, "Next Monday": (8 - new Date().getDay()) % 7 || 7, "In two weeks": 14 };
  const pause = useMutation({
    meta: useOwnError(),
    mutationFn: async () => {
      const end = new Date(wallTime).toJSON();
      if (!end) throw new Error("Give a date, and a time such as 09:00.");
      await pauseAutomation(automation.id, end);
      handle.close();
    },
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    pause.mutate();
  };
  return (
    <form onSubmit={submit}>
      <Dialog.Title>Pause {automation.name} until…</Dialog.Title>
      <Dialog.Description>It resumes by itself, and does not catch up on the pause.</Dialog.Description>
      <div className={css.fields}>
        <Line>
          <DateTime name="Resume" value={wallTime} onChange={setWallTime} />
        </Line>
        <Line>
          {Object.entries(presets).map(([label, days]) => (
            <Button key={label} small onClick={() => setWallTime(startOfDay(days))}>
              {label}
            </Button>
          ))}
        </Line>
        <FieldError message={pause.error?.message} />
      </div>
      <div className={css.buttons}>
        <Dialog.Close render={<Button>Cancel</Button>} />
        <Button type="submit" variant="primary" busy={pause.isPending}>
          Pause
        </Button>
      </div>
    </form>
  );
}
