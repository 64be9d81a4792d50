import { GitCommitHorizontal } from "lucide-react";
import type { Commit } from "../api/review";
import text from "../styles/text.module.css";
import css from "./Changes.module.css";

export function Commits({ label, commits }: { label: string; commits: Commit[] }) {
  return (
    <ul aria-label={label}>
      {commits.map(({ id, subject }) => (
        <li key={id} className={css.commit}>
          <GitCommitHorizontal />
          <span title={subject} className={text.clip}>
            {subject}
          </span>
          <code>{id.slice(0, 7)}</code>
        </li>
      ))}
    </ul>
  );
}
