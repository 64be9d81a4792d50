import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import css from "./Chips.module.css";

type ChipProps = { removeLabel: string; onRemove: () => void; children: ReactNode };

export function Chip({ removeLabel, onRemove, children }: ChipProps) {
  return (
    <span className={css.chip}>
      {children}
      <button type="button" aria-label={removeLabel} title={removeLabel} onClick={onRemove}>
        <X />
      </button>
    </span>
  );
}

type Props = { label: string; placeholder: string; invalid?: boolean; onAdd: (text: string) => void };

/** Chips in a frame, with room to type one more. */
export function ChipInput({ label, placeholder, invalid, onAdd, children }: Props & { children: ReactNode }) {
  const [typed, setTyped] = useState("");
  const add = () => {
    if (typed.trim()) onAdd(typed.trim());
    setTyped("");
  };
  return (
    <div className={css.frame}>
      {children}
      <input
        aria-label={label}
        aria-invalid={invalid}
        spellCheck={false}
        placeholder={placeholder}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.nativeEvent.isComposing && add()}
        onBlur={add}
      />
    </div>
  );
}
