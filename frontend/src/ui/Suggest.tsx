import { Autocomplete } from "@base-ui/react/autocomplete";
import clsx from "clsx";
import text from "../styles/text.module.css";
import css from "./controls.module.css";
import popup from "./popup.module.css";

type Props = {
  label: string;
  value: string;
  suggestions: string[];
  onChange: (value: string) => void;
  placeholder?: string;
  invalid?: boolean;
  className?: string;
};

/** Free text, with suggestions. */
export function Suggest({ label, value, suggestions, onChange, placeholder, invalid, className }: Props) {
  return (
    <Autocomplete.Root
      items={suggestions}
      value={value}
      // Escape closes the list; it must not also wipe what was typed.
      onValueChange={(next, { reason }) => reason !== "escape-key" && onChange(next)}
      openOnInputClick
      limit={50}
    >
      <Autocomplete.Input
        aria-label={label}
        aria-invalid={invalid}
        placeholder={placeholder}
        className={clsx(css.control, className)}
      />
      <Autocomplete.Portal>
        <Autocomplete.Positioner align="start" sideOffset={6}>
          <Autocomplete.Popup className={popup.popup}>
            <Autocomplete.List>
              {(item: string) => (
                <Autocomplete.Item key={item} value={item} className={popup.item}>
                  <span className={text.clip}>{item}</span>
                </Autocomplete.Item>
              )}
            </Autocomplete.List>
          </Autocomplete.Popup>
        </Autocomplete.Positioner>
      </Autocomplete.Portal>
    </Autocomplete.Root>
  );
}
