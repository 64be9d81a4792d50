import { useSettings, useStatus } from "../api/app";
import { definitionOf, useDetail, useTemplates } from "../api/automations";
import { useDraft } from "../api/drafts";
import type { Definition } from "../api/types";
import { Page } from "../ui/Page";
import { Pending } from "../ui/States";
import { defaultsFor } from "./AgentField";
import { Form } from "./Form";

const HOME = { label: "Automations", href: "/" };

const BLANK: Definition = {
  name: "",
  prompt: "",
  steps: [],
  agent: "",
  model: "",
  effort: "",
  options: {},
  subagents: true,
  folders: [],
  worktree: true,
  base: "",
  copy: [],
  setup: "",
  per_folder: {},
  access: "ask",
  grants: [],
  on_request: "wait",
  gate: "",
  verify: "",
  only_if_changed: false,
  skip_while_unreviewed: false,
  memory: true,
  reuse_chat: false,
  timeout: "2h",
  idle_timeout: "1h",
  max_tokens: null,
  max_cost: null,
  enabled: true,
  triggers: [],
  ends_on: null,
  delay_seconds: 0,
  max_runs: null,
  catch_up: true,
  catch_up_within: "",
  overlap: "skip",
  notify: "default",
};

export function NewPage({ templateId }: { templateId?: string }) {
  const templates = useTemplates();
  const settings = useSettings();
  const status = useStatus();
  const key = `new-${templateId ?? "blank"}`;
  const draft = useDraft(key);
  const template = templates.data?.find(({ id }) => id === templateId);
  return (
    <Page
      title="New automation"
      trail={templateId ? [HOME, { label: "Templates", href: "/templates" }] : [HOME]}
    >
      {templates.data && settings.data && status.data && draft.stored.data ? (
        <Form
          saved={{
            ...(template?.definition ?? BLANK),
            ...defaultsFor(status.data.default_agent, settings.data),
          }}
          draft={draft}
        />
      ) : (
        <Pending queries={[templates, settings, status, draft.stored]} />
      )}
    </Page>
  );
}

export function EditPage({ id }: { id: string }) {
  const detail = useDetail(id);
  const draft = useDraft(`edit-${id}`);
  const automation = detail.data?.card.automation;
  return (
    <Page
      title="Edit"
      trail={automation ? [HOME, { label: automation.name, href: `/automations/${id}` }] : [HOME]}
    >
      {automation && draft.stored.data ? (
        <Form id={id} saved={definitionOf(automation)} draft={draft} />
      ) : (
        <Pending queries={[detail, draft.stored]} />
      )}
    </Page>
  );
}
