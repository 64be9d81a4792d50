import { Toggle } from "@base-ui/react/toggle";
import { ToggleGroup } from "@base-ui/react/toggle-group";
import css from "./controls.module.css";
import type { Option } from "./Select";

type Props<T extends string> = {
  label: string;
  value: T;
  options: Option<T>[];
  onChange: (value: T) => void;
};

export function Segments<T extends string>({ label, value, options, onChange }: Props<T>) {
  return (
    <ToggleGroup
      aria-label={label}
      className={css.segments}
      value={[value]}
      onValueChange={([next]) => next && onChange(next)}
    >
      {options.map((option) => (
        <Toggle key={option.value} value={option.value} className={css.segment}>
          {option.label}
        </Toggle>
      ))}
    </ToggleGroup>
  );
}
