import type { ComponentChildren } from "preact";
import { Scene } from "../art";
import { homeHost } from "../client/transports";
import { language } from "../device/preferences";
import { forgetful, SPANISH } from "../device/store";
import { Link } from "../router";
import { t } from "../words";
import { Button, classes, Glyph } from "./Button";
import { PreferencesButton } from "./Preferences";

interface PageProps {
  /** Without one, the page brings its own heading and has no way home. */
  title?: string;
  class?: string;
  /** Goes in the middle of the head of a page without a title. */
  news?: ComponentChildren;
  children: ComponentChildren;
}

/** What to say if this device can't save. Where it runs the games too, a reload loses them. */
export function storageWarning(): string | null {
  const problem = homeHost.saving.value;
  if (problem) return t(`storage.${problem}`);
  return forgetful.value ? t("storage.forgetful") : null;
}

/** Any screen but the table. */
export function Page({ title, news, children, ...props }: PageProps) {
  const warning = storageWarning();
  const other = language.value === "en" ? SPANISH : "en";
  return (
    <div class={classes("page", props.class)}>
      <header class="page-head">
        {title ? (
          <>
            <Link to="/" class="button quiet round" label={t("ui.home")}>
              <Glyph name="home" />
            </Link>
            <h1>{title}</h1>
          </>
        ) : (
          <Button
            tone="quiet"
            onClick={() => {
              language.value = other;
            }}
          >
            <span lang={other}>{other === "en" ? "English" : "Español"}</span>
          </Button>
        )}
        {news}
        <PreferencesButton />
      </header>
      {warning && (
        <p class="notice" role="status">
          {warning}
        </p>
      )}
      <main>{children}</main>
    </div>
  );
}

/** A dead end, with the reason and a way out. */
export function Problem({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <Page title={t("problem.title")} class="narrow">
      <div class="panel stack centred">
        <div class="problem-art">
          <Scene id="boom" />
        </div>
        <p>{text}</p>
        <Link to="/" class="button main">
          {t("ui.home")}
        </Link>
        {children}
      </div>
    </Page>
  );
}

export function Loading({ text = t(homeHost.words.waiting) }: { text?: string }) {
  return (
    <main class="loading">
      <h1>{text}</h1>
    </main>
  );
}
