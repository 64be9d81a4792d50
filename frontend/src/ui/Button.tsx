import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import css from "./Button.module.css";
import { Spinner } from "./Spinner";

type Props = ComponentProps<"button"> & {
  variant?: "primary" | "plain" | "ghost" | "danger";
  small?: boolean;
  icon?: LucideIcon;
  busy?: boolean;
};

export function Button({ variant = "plain", small, icon: Icon, busy, className, children, ...rest }: Props) {
  return (
    <button
      type="button"
      {...rest}
      disabled={busy || rest.disabled}
      className={clsx(css.button, css[variant], small && css.small, !children && css.square, className)}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: Props & { label: string; icon: LucideIcon }) {
  return <Button variant="ghost" aria-label={label} title={label} {...rest} />;
}
