import clsx from "clsx";
import { type ComponentProps, useState } from "react";
import css from "./controls.module.css";

export function Input({ className, ...rest }: ComponentProps<"input">) {
  return <input autoComplete="off" spellCheck={false} {...rest} className={clsx(css.control, className)} />;
}

type NumberProps = {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Reports on Enter or on leaving, where the 3 on the way to 365 would do harm. */
  settles?: boolean;
  onChange: (n: number) => void;
};

/** Reports only whole numbers in range; anything else gives way to the last of those on leaving. */
export function NumberInput({ label, value, min, max, settles, onChange }: NumberProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const report = (input: HTMLInputElement) =>
    input.value && input.validity.valid && onChange(input.valueAsNumber);
  return (
    <Input
      type="number"
      aria-label={label}
      className={css.number}
      min={min}
      max={max}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        if (!settles) report(target);
      }}
      onKeyDown={({ key, currentTarget }) => settles && key === "Enter" && report(currentTarget)}
      onBlur={({ target }) => {
        if (settles && typed !== null) report(target);
        setTyped(null);
      }}
    />
  );
}

/** Has no frame of its own, and grows with its text. `--inset` is its padding. */
export function TextArea({ className, ...rest }: ComponentProps<"textarea"> & { value: string }) {
  return (
    <div className={clsx(css.grower, className)} data-text={rest.value}>
      <textarea rows={1} dir="auto" {...rest} />
    </div>
  );
}
