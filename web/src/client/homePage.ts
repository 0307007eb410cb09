import { address } from "../device/preferences";
import { site } from "../site";
import { api } from "./api";

export function ownHomePage(): string {
  return location.origin + (site?.scope ?? "/");
}

/** For a link that is sent. This page's own address may be `localhost`, which no other device can open. */
export async function homePage(): Promise<string> {
  if (site) return ownHomePage();
  const asked = api("GET /origin", { query: { address: address.value } });
  return asked.then(({ link }) => link).catch(ownHomePage);
}
