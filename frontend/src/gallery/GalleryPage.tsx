import { Column, Page } from "../ui/Page";
import { Gallery } from "./Gallery";
import css from "./Gallery.module.css";

export function GalleryPage() {
  return (
    <Page title="Templates" trail={[{ label: "Automations", href: "/" }]}>
      <Column>
        <header className={css.intro}>
          <h2>Start from a template</h2>
          <p>Each one fills in the form. You can change all of it before you save.</p>
        </header>
        <Gallery />
      </Column>
    </Page>
  );
}

/** The Automations page while there are none. */
export function Welcome() {
  return (
    <Column>
      <header className={css.intro}>
        <h2>What should get done while you are away?</h2>
        <p>
          Pick a job for your coding agent. It runs in a worktree of its own, so your checkout stays as it is.
        </p>
      </header>
      <Gallery />
    </Column>
  );
}
