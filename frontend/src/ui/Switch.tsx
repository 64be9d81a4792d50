import { Switch as Base } from "@base-ui/react/switch";
import css from "./Switch.module.css";

type Props = { label: string; checked: boolean; onChange: (checked: boolean) => void };

export function Switch({ label, checked, onChange }: Props) {
  return (
    <Base.Root aria-label={label} checked={checked} onCheckedChange={onChange} className={css.track}>
      <Base.Thumb className={css.thumb} />
    </Base.Root>
  );
}
