import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Definition } from "../../api/types";
import type { FieldProps } from "../fields";

/** One fold of Advanced. An error about one of its `keys` opens it. */
export type Group = {
  name: string;
  icon: LucideIcon;
  keys: (keyof Definition)[];
  forAgent?: boolean;
  summary: (definition: Definition) => string;
  Fields: ComponentType<FieldProps>;
};
