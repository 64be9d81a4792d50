import { count } from "../lib/words";
import css from "./Size.module.css";

type Props = { files?: number; added: number; removed: number };

export function Size({ files, added, removed }: Props) {
  return (
    <span className={css.size}>
      {files !== undefined && <span>{count(files, "file")}</span>}
      {added > 0 && <span className={css.added}>+{added.toLocaleString("en")}</span>}
      {removed > 0 && <span className={css.removed}>−{removed.toLocaleString("en")}</span>}
    </span>
  );
}
