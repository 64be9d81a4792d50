import { CircleAlert } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Ticks } from "../ui/Ticks";
import css from "./Field.module.css";

export function Field({ label, error, children }: { label: string; error?: string; children: ReactNode }) {
  const id = useId();
  return (
    <fieldset aria-labelledby={id} className={css.field}>
      <span id={id} className={css.label}>
        {label}
      </span>
      <div className={css.body}>
        {children}
        <FieldError message={error} />
      </div>
    </fieldset>
  );
}

export function FieldError({ message }: { message?: string }) {
  if (!message) return null;
  return (
    <p role="alert" className={css.error}>
      <CircleAlert />
      <span>
        <Ticks>{message}</Ticks>
      </span>
    </p>
  );
}

/** Controls and the words between them, on one line while they fit. */
export function Line({ children }: { children: ReactNode }) {
  return <div className={css.line}>{children}</div>;
}

type CheckProps = { checked: boolean; onChange: (checked: boolean) => void; children: ReactNode };

export function Checkbox({ checked, onChange, children }: CheckProps) {
  return (
    <label className={css.check}>
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}
