import { Select as Base } from "@base-ui/react/select";
import clsx from "clsx";
import { Check, ChevronDown, type LucideIcon } from "lucide-react";
import text from "../styles/text.module.css";
import css from "./controls.module.css";
import popup from "./popup.module.css";

export type Option<T extends string = string> = { value: T; label: string; note?: string };

type Props<T extends string> = {
  label: string;
  value: T;
  options: Option<T>[];
  onChange: (value: T) => void;
  icon?: LucideIcon;
  className?: string;
};

export function Select<T extends string>({
  label,
  value,
  options,
  onChange,
  icon: Icon,
  className,
}: Props<T>) {
  // A saved value that is no longer on offer still shows, so that saving never swaps it silently.
  const all = options.some((option) => option.value === value)
    ? options
    : [...options, { value, label: value }];
  return (
    <Base.Root value={value} onValueChange={(next) => next !== null && next !== value && onChange(next)}>
      <Base.Trigger aria-label={label} className={clsx(css.select, className)}>
        {Icon && <Icon />}
        <span className={css.value}>{all.find((option) => option.value === value)?.label}</span>
        <ChevronDown />
      </Base.Trigger>
      <Base.Portal>
        <Base.Positioner alignItemWithTrigger={false} align="start" sideOffset={6}>
          <Base.Popup className={popup.popup}>
            {all.map((option) => (
              <Base.Item key={option.value} value={option.value} className={popup.item}>
                <Base.ItemText className={text.clip}>{option.label}</Base.ItemText>
                <span className={popup.end}>
                  {option.note}
                  <span className={popup.tick}>{option.value === value && <Check />}</span>
                </span>
              </Base.Item>
            ))}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
