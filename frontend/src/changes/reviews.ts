import { Check, FileDiff, GitMerge, GitPullRequest, Trash2 } from "lucide-react";
import type { Run } from "../api/types";
import type { Look } from "../ui/Status";

export type Review = NonNullable<Run["review"]>;

export const REVIEW_LOOKS: Record<Review, Look> = {
  unreviewed: { label: "Unreviewed", icon: FileDiff, tone: "busy" },
  applied: { label: "Applied", icon: Check, tone: "good" },
  pushed: { label: "Pushed", icon: GitPullRequest, tone: "good" },
  merged: { label: "Merged", icon: GitMerge, tone: "good" },
  discarded: { label: "Discarded", icon: Trash2, tone: "quiet" },
};
