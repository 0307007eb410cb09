import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { site } from "./site";

const OWN_PAGE = /^\/(solo|deck)\//i;

/** A file host has one page, so there the route goes after its `#`. So do the device's own pages anywhere. */
export function hrefOf(route: string): string {
  if (site) return `#${route}`;
  return OWN_PAGE.test(route) ? `/#${route}` : route;
}

function route(): string {
  return site || OWN_PAGE.test(location.hash.slice(1))
    ? location.hash.slice(1) || "/"
    : location.pathname + location.hash;
}

function pathNow(): string {
  return route().split("#")[0];
}

/** What follows the route's own `#`. */
export function fragment(): string {
  return route().split("#")[1] ?? "";
}

/** Changes the address and nothing else. The history's state holds what the device couldn't store. */
export function rename(to: string): void {
  history.replaceState(history.state, "", hrefOf(to));
}

export function navigate(to: string, how: "push" | "replace" = "push"): void {
  history[`${how}State`](history.state, "", hrefOf(to));
  path.value = pathNow();
  scrollTo(0, 0);
}

const TABLE_LINK = /\/(tv?)\/((?:[ -]*[a-z\d]){5}(?![a-z\d])|[a-z\d]+)/i;
/** On the static site, an invitation follows the code. */
const INVITATION = /\/tv?\/[a-z\d]{5}\/([a-z\d]{12,})/i;
const GAME_LINK = /\/g\/([a-z\d]+)(#\d+)?/i;

/** What follows `/deck/` in a link, less any line breaks and signs that a chat app put in it. */
export function deckCodeIn(text: string): string | undefined {
  const found = text.replace(/%2f/gi, "/").match(/\/deck\/(.*)/is)?.[1];
  const code = found?.replace(/%..|[^a-z\d]/gi, "").toLowerCase();
  return code?.match(/^\d+z[^0]*0/)?.[0] ?? code;
}

/** The page that a link leads to, without what chat apps add to it or the sentence round it. */
export function pageIn(text: string): string | undefined {
  const deck = deckCodeIn(text);
  if (deck !== undefined) return `/deck/${deck}`;
  const plain = text.replace(/%2f/gi, "/").replaceAll("%20", " ");
  const [, section, code] = plain.match(TABLE_LINK) ?? [];
  const invitation = plain.match(INVITATION)?.slice(1) ?? [];
  if (code)
    return ["", section.toLowerCase(), code.replace(/[ -]/g, "").toUpperCase(), ...invitation].join("/");
  const [, id, move = ""] = plain.match(GAME_LINK) ?? [];
  return id && `/g/${id.toLowerCase()}${move}`;
}

export const ownerSecret = location.hash.match(/^#owner=([\w-]+)$/)?.[1];

if (!site || location.hash) rename(pageIn(route()) ?? pathNow());

export const path = signal(pathNow());

addEventListener("popstate", () => {
  path.value = pathNow();
});

interface LinkProps {
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function Link({ to, label, ...rest }: LinkProps) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a href={hrefOf(to)} aria-label={label} onClick={follow} {...rest} />;
}
