import type { ReactNode } from "react";
import type { Definition } from "../../api/types";
import text from "../../styles/text.module.css";
import { Input, TextArea } from "../../ui/Input";
import { Checkbox } from "../Field";
import { type FieldProps, messageAt } from "../fields";
import css from "./Advanced.module.css";

type KeyOf<T> = { [K in keyof Definition]: Definition[K] extends T ? K : never }[keyof Definition];

export function Hint({ children }: { children: ReactNode }) {
  return <span className={text.hint}>{children}</span>;
}

type FlagProps = { field: FieldProps; name: KeyOf<boolean>; children: ReactNode };

export function Flag({ field: { definition, change }, name, children }: FlagProps) {
  return (
    <Checkbox checked={definition[name]} onChange={(on) => change({ [name]: on })}>
      {children}
    </Checkbox>
  );
}

type DurationProps = { field: FieldProps; name: KeyOf<string>; label: string; placeholder?: string };

export function Duration({ field, name, label, placeholder = "No limit" }: DurationProps) {
  return (
    <Input
      aria-label={label}
      aria-invalid={!!messageAt(field.error, name)}
      className={css.short}
      placeholder={placeholder}
      value={field.definition[name]}
      onChange={({ target }) => field.change({ [name]: target.value })}
    />
  );
}

type CommandProps = { label: string; placeholder: string; value: string; onChange: (value: string) => void };

export function Command({ label, onChange, ...rest }: CommandProps) {
  return (
    <TextArea
      {...rest}
      aria-label={label}
      spellCheck={false}
      className={css.command}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
