const mark = document.querySelector<HTMLMetaElement>("meta[name=gatitos-site]");

/** Set when this build is served as the static site, from the folder `scope` of any file host. */
export const site = mark && {
  version: mark.content,
  scope: new URL(".", location.href).pathname,
  /** The MQTT brokers through which friends reach a table. */
  relays: mark.dataset.relays?.split(" ").filter(Boolean) ?? [],
};

export type Site = NonNullable<typeof site>;
