import { ContextMenu } from "@base-ui/react/context-menu";
import { Menu as Base } from "@base-ui/react/menu";
import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import css from "./popup.module.css";

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <Base.Root>
      <Base.Trigger render={trigger} />
      <Base.Portal>
        <Base.Positioner align="end" sideOffset={6}>
          <Base.Popup className={css.popup}>{children}</Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}

export function RightClickMenu({ area, children }: { area: ReactElement; children: ReactNode }) {
  return (
    <ContextMenu.Root>
      <ContextMenu.Trigger render={area} />
      <ContextMenu.Portal>
        <ContextMenu.Positioner>
          <ContextMenu.Popup className={css.popup}>{children}</ContextMenu.Popup>
        </ContextMenu.Positioner>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

type ItemProps = { icon: LucideIcon; danger?: boolean; onClick: () => void; children: ReactNode };

export function MenuItem({ icon: Icon, danger, onClick, children }: ItemProps) {
  return (
    <Base.Item className={clsx(css.item, danger && css.danger)} onClick={onClick}>
      <Icon />
      {children}
    </Base.Item>
  );
}

export function MenuSeparator() {
  return <Base.Separator className={css.separator} />;
}
