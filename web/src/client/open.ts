import { useEffect, useState } from "preact/hooks";
import { kept } from "../device/store";
import type { OpenTable } from "../types";
import { api } from "./api";
import { homeHost } from "./transports";

const POLL_MS = 10_000;

export const offered = kept.offered;

export async function fetchOpenTables(): Promise<OpenTable[]> {
  const { tables, ...switches } = await api("GET /open");
  if (JSON.stringify(switches) !== JSON.stringify(offered.value)) offered.value = switches;
  return tables;
}

/** The listed tables, kept fresh while the page is in sight. */
export function useOpenTables(): OpenTable[] {
  const [tables, setTables] = useState<OpenTable[]>([]);
  useEffect(() => {
    if (!homeHost.can("meet_strangers")) return;
    function look() {
      if (!document.hidden) fetchOpenTables().then(setTables, () => {});
    }
    look();
    const timer = setInterval(() => offered.value.listing && look(), POLL_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return tables;
}
