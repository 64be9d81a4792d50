import { Menu } from "@base-ui/react/menu";
import { Toolbar } from "@base-ui/react/toolbar";
import clsx from "clsx";
import { type CSSProperties, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { useSettings } from "../api/app";
import { useUpcoming } from "../api/automations";
import { isNight, timeOfDay, useNow } from "../lib/time";
import { count } from "../lib/words";
import text from "../styles/text.module.css";
import popup from "../ui/popup.module.css";
import css from "./Strip.module.css";
import { type Due, type Slot, slotsOf } from "./slots";

const FULL_AT_LEAST = 4; // so that two automations do not draw a full bar
const LABEL_HOURS = 3;
const ROOM_FOR_NOW = 3; // slots

export function Strip({ selectedId }: { selectedId?: string }) {
  const { data: upcoming, error } = useUpcoming();
  const stopped = useSettings().data?.running === false;
  const slots = slotsOf(upcoming ?? [], useNow(60_000));
  const most = Math.max(FULL_AT_LEAST, ...slots.map(({ due }) => due.length));
  const total = upcoming?.reduce((sum, item) => sum + item.count, 0);
  const words = total ? `${total.toLocaleString("en")} due` : "Nothing due";
  return (
    <section className={clsx(css.strip, stopped && css.stopped)}>
      <header>
        <h2>Next 24 hours</h2>
        <p className={text.hint}>
          {error ? "Not available" : stopped ? "Running is off" : upcoming ? words : "…"}
        </p>
      </header>
      <Toolbar.Root aria-label="Next 24 hours" className={css.track}>
        {slots.map((slot, index) => (
          <div key={slot.start.getTime()} className={clsx(css.slot, isNight(slot.start) && css.night)}>
            {index === 0 && <span className={clsx(css.label, css.now)}>Now</span>}
            {index >= ROOM_FOR_NOW && index < slots.length - 1 && <Label start={slot.start} />}
            {slot.due.length > 0 && <Mark slot={slot} most={most} selectedId={selectedId} />}
          </div>
        ))}
      </Toolbar.Root>
    </section>
  );
}

function Label({ start }: { start: Date }) {
  if (start.getMinutes() || start.getHours() % LABEL_HOURS) return null;
  const day = start.getHours() === 0 && start.toLocaleDateString("en-GB", { weekday: "short" });
  return <span className={clsx(css.label, day && css.day)}>{day || timeOfDay(start.getTime())}</span>;
}

const show = ({ id }: Due) => navigate(`/automations/${id}`, { replace: true });

function Mark({ slot: { start, due }, most, selectedId }: { slot: Slot; most: number; selectedId?: string }) {
  const [open, setOpen] = useState(false);
  const only = due.length === 1 ? due[0] : undefined;
  const name = only
    ? `${timeOfDay(only.at)}, ${only.name}`
    : `From ${timeOfDay(start.getTime())}, ${count(due.length, "automation")}`;
  const onOpenChange = (next: boolean, { reason }: { reason: string }) =>
    setOpen(next && !(only && reason === "trigger-press"));
  return (
    <Menu.Root modal={false} open={open} onOpenChange={onOpenChange}>
      <Toolbar.Button
        aria-label={name}
        className={clsx(css.mark, due.some(({ id }) => id === selectedId) && css.selected)}
        style={{ "--share": Math.sqrt((due.length - 1) / (most - 1)) } as CSSProperties}
        onClick={() => only && show(only)}
        render={<Menu.Trigger openOnHover delay={60} />}
      />
      <Menu.Portal>
        <Menu.Positioner sideOffset={2}>
          <Menu.Popup className={popup.popup}>
            {due.map((item) => (
              <Menu.Item key={item.id} className={popup.item} onClick={() => show(item)}>
                <span className={css.time}>{timeOfDay(item.at)}</span>
                <span className={text.clip}>{item.name}</span>
              </Menu.Item>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}
