import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import { useShortPath } from "../api/app";
import { runAutomation, saveAutomation } from "../api/automations";
import { cache, useOwnError } from "../api/cache";
import { keepDraft, type useDraft } from "../api/drafts";
import type { Automation, Definition } from "../api/types";
import { usesAgent } from "../lib/definitions";
import { MOD, useShortcut } from "../lib/keys";
import text from "../styles/text.module.css";
import { Button } from "../ui/Button";
import { Column } from "../ui/Page";
import { toast, toastError } from "../ui/Toasts";
import { AGENT_FIELDS, AgentField } from "./AgentField";
import { Advanced, advancedFields } from "./advanced/Advanced";
import { FieldError } from "./Field";
import { FoldersField } from "./FoldersField";
import css from "./Form.module.css";
import { messageAt } from "./fields";
import { StepsField } from "./StepsField";
import { SCHEDULE_FIELDS, ScheduleField } from "./schedule/ScheduleField";
import { redraft, withDraft } from "./unsaved";

type Props = { id?: string; saved: Definition; draft: ReturnType<typeof useDraft> };

export function Form({ id, saved, draft }: Props) {
  const definition = withDraft(saved, draft.text);
  const [restored] = useState(draft.text !== null);
  const here = useRef(location.hash.slice(1));
  const short = useShortPath();
  const form = useRef<HTMLDivElement>(null);

  const meta = useOwnError();
  const save = useMutation({
    meta,
    mutationFn: async ({ body, run }: { body: Definition; run: boolean }) => {
      const automation = await saveAutomation(body, id);
      keepDraft(draft.key, null);
      const route = run ? await startRun(automation) : undefined;
      await cache.refetchQueries({ queryKey: ["automations"] });
      if (meta.onShow.current) navigate(route ?? `/automations/${automation.id}`);
    },
  });
  const { error } = save;
  useEffect(() => {
    if (!error) return;
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus({ preventScroll: true });
    form.current?.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  }, [error]);

  const change = (more: Partial<Definition>) => {
    if (save.isPending) return; // it would come back as a draft of what is being saved
    draft.setText(redraft(saved, draft.text, more));
    if (error) save.reset();
  };
  const submit = (run: boolean) => {
    if (save.isPending) return;
    const folders = filled(definition.folders);
    const kept = Object.entries(definition.per_folder).filter(([key]) =>
      folders.map(short).includes(short(key)),
    );
    const body = { ...definition, folders, per_folder: Object.fromEntries(kept) };
    // An error names its row by number, so the blank rows leave the form too.
    if (folders.length < definition.folders.length) change({ folders });
    save.mutate({ body, run });
  };
  const leave = () => {
    const { key, text: kept } = draft;
    const undo = () => {
      keepDraft(key, kept);
      navigate(here.current);
    };
    keepDraft(key, null);
    navigate(id ? `/automations/${id}` : "/");
    if (kept) toast("Discarded your changes", { label: "Undo", onClick: undo });
  };
  useShortcut("enter", () => submit(false));

  const field = { definition, change, error };
  const nameError = messageAt(error, "name");
  const agentFields = usesAgent(definition) ? AGENT_FIELDS : [];
  const shown = [
    "name",
    "prompt",
    "steps",
    "folders",
    ...agentFields,
    ...SCHEDULE_FIELDS,
    ...advancedFields(definition),
  ];
  const strayError = error && !messageAt(error, ...shown) ? error.message : undefined;
  return (
    <>
      <Column>
        <div ref={form} className={css.form}>
          <input
            aria-label="Name"
            dir="auto"
            aria-invalid={!!nameError}
            placeholder="Name this automation"
            className={css.name}
            // biome-ignore lint/a11y/noAutofocus: a blank form is opened in order to type here
            autoFocus={!definition.name}
            value={definition.name}
            onChange={({ target }) => change({ name: target.value })}
          />
          <FieldError message={nameError} />
          <StepsField {...field} />
          <FoldersField {...field} />
          {usesAgent(definition) && <AgentField {...field} />}
          <ScheduleField {...field} automationId={id} />
          <Advanced {...field} />
        </div>
      </Column>
      <footer className={css.footer}>
        <div className={css.state}>
          <FieldError message={strayError} />
          {!strayError && draft.text && (
            <span className={text.hint}>
              {restored ? "Your unsaved changes were kept." : "Unsaved changes"}
            </span>
          )}
        </div>
        <Button variant="ghost" onClick={leave}>
          {draft.text ? "Discard" : "Cancel"}
        </Button>
        <Button icon={Play} disabled={save.isPending} onClick={() => submit(true)}>
          Save and run
        </Button>
        <Button
          variant="primary"
          title={`${MOD} Enter`}
          disabled={save.isPending}
          onClick={() => submit(false)}
        >
          Save
        </Button>
      </footer>
    </>
  );
}

const filled = (lines: string[]) => lines.map((line) => line.trim()).filter(Boolean);

/** The route of the run, if there is just one. A refusal to run must not read as a refusal to save. */
async function startRun({ id }: Automation) {
  const runs = await runAutomation(id).catch(toastError);
  return runs?.length === 1 ? `/runs/${runs[0]?.id}` : undefined;
}
