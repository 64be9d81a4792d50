import { CalendarClock, Copy, Ellipsis, Pause, Pencil, Play, Power, Trash2 } from "lucide-react";
import type { Card } from "../api/types";
import { IconButton } from "../ui/Button";
import { Menu, MenuItem, MenuSeparator } from "../ui/Menu";
import { duplicate, edit, remove, runNow, setEnabled } from "./actions";
import { askPauseUntil } from "./PauseDialog";

export function ActionMenu({ card, small }: { card: Card; small?: boolean }) {
  return (
    <Menu trigger={<IconButton small={small} icon={Ellipsis} label="Actions" />}>
      <ActionItems card={card} />
    </Menu>
  );
}

export function ActionItems({ card }: { card: Card }) {
  const { automation } = card;
  const { enabled } = automation;
  return (
    <>
      <MenuItem icon={Play} onClick={() => runNow(automation)}>
        Run now
      </MenuItem>
      <MenuItem icon={enabled ? Pause : Power} onClick={() => setEnabled(automation, !enabled)}>
        {enabled ? "Pause" : "Resume"}
      </MenuItem>
      {automation.triggers.length > 0 && (
        <MenuItem icon={CalendarClock} onClick={() => askPauseUntil(automation)}>
          Pause until…
        </MenuItem>
      )}
      <MenuItem icon={Pencil} onClick={() => edit(automation)}>
        Edit
      </MenuItem>
      <MenuItem icon={Copy} onClick={() => duplicate(automation)}>
        Duplicate
      </MenuItem>
      <MenuSeparator />
      <MenuItem danger icon={Trash2} onClick={() => remove(card)}>
        Delete
      </MenuItem>
    </>
  );
}
