import { History } from "lucide-react";
import type { Definition } from "../../api/types";
import { dotted } from "../../lib/words";
import { Segments } from "../../ui/Segments";
import type { Option } from "../../ui/Select";
import { Field, Line } from "../Field";
import { messageAt } from "../fields";
import type { Group } from "./group";
import { Duration, Flag, Hint } from "./inputs";

const OVERLAPS: Option<Definition["overlap"]>[] = [
  { value: "skip", label: "Skip" },
  { value: "queue", label: "Run afterwards" },
];

export const TIMING: Group = {
  name: "Timing",
  icon: History,
  keys: ["catch_up", "catch_up_within", "overlap"],
  summary: ({ catch_up, catch_up_within: within, overlap }) =>
    dotted(
      catch_up ? `Catches up on a missed run${within && ` within ${within}`}` : "Skips missed runs",
      overlap === "skip" ? "skips an overlap" : "queues an overlap",
    ),
  Fields: (field) => (
    <>
      <Field label="Missed" error={messageAt(field.error, "catch_up", "catch_up_within")}>
        <Flag field={field} name="catch_up">
          Run once for the latest time that was missed while closed or asleep
        </Flag>
        {(field.definition.catch_up || field.definition.catch_up_within) && (
          <Line>
            unless it is older than
            <Duration field={field} name="catch_up_within" label="Age limit" />
            <Hint>Such as 6h or 2d.</Hint>
          </Line>
        )}
      </Field>
      <Field label="Overlap" error={messageAt(field.error, "overlap")}>
        <Line>
          <Segments
            label="On overlap"
            value={field.definition.overlap}
            options={OVERLAPS}
            onChange={(overlap) => field.change({ overlap })}
          />
          <Hint>When it is due while its last run is still at work.</Hint>
        </Line>
      </Field>
    </>
  ),
};
