import { ChevronRight } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import text from "../styles/text.module.css";
import css from "./Entries.module.css";

export type FoldState = { open: boolean; onToggle: () => void };
type Props = FoldState & { icon: ComponentType; title: ReactNode; aside?: ReactNode; children?: ReactNode };

export function Fold({ open, onToggle, icon: Icon, title, aside, children }: Props) {
  return (
    <div>
      <button type="button" aria-expanded={open} className={css.fold} onClick={onToggle}>
        <Icon />
        <span className={text.clip}>{title}</span>
        {aside}
        <ChevronRight className={css.chevron} />
      </button>
      {open && children && <div className={css.unfolded}>{children}</div>}
    </div>
  );
}
