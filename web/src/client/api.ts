import { language } from "../device/preferences";
import { toast } from "../toast";
import type { Cause, Routes } from "../types";
import { hasMessage, refusalText, t } from "../words";
import { homeHost, hostOf, hostOfGame } from "./transports";

export class RefusedError extends Error {
  constructor(readonly refusal: Cause) {
    super(refusal.code);
  }
}

export type Route = keyof Routes;
export type AnswerTo<R extends Route> = Routes[R]["answer"];

export interface Options<R extends Route> {
  /** The parts of the path that stand in braces. */
  at?: Record<string, string | number>;
  query?: Record<string, string | number | undefined>;
  /** A file is sent as it is. */
  body?: Routes[R]["body"] | Blob;
  token?: string;
  /** Nobody is waiting for the answer. */
  background?: boolean;
}

/** Calls a route by the name that the OpenAPI document gives it, less `/api`. */
export async function api<R extends Route>(name: R, options: Options<R> = {}): Promise<AnswerTo<R>> {
  const { at = {}, query = {}, body, ...rest } = options;
  const host = at.id ? hostOfGame(`${at.id}`) : hostOf(`${at.code}`);
  const [method, path] = name.replace(/\{(\w+)\}/g, (_, part) => encodeURIComponent(at[part])).split(" ");
  const asked = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, `${value}`]],
  );
  const route = asked.length > 0 ? `${path}?${new URLSearchParams(asked)}` : path;
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const answer = await host.request({ method, route, language: language.value, body: sent, ...rest });
  const fields = parsed(answer.body);
  if (answer.status >= 300) throw new RefusedError(fields?.error ?? { code: "unreadable", args: {} });
  return fields;
}

function parsed(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function isRefusal(failure: unknown, code: string): boolean {
  return failure instanceof RefusedError && failure.refusal.code === code;
}

export function failureText(failure: unknown): string {
  if (!(failure instanceof RefusedError)) return t("net.failed");
  const own = `${homeHost.words.refusals}.${failure.refusal.code}`;
  return own.startsWith("error.") || !hasMessage(own) ? refusalText(failure.refusal) : t(own);
}

/** Tells the player why `work` failed, if it does. */
export async function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (failure) {
    if (!isRefusal(failure, "cancelled")) toast(failureText(failure));
    return undefined;
  }
}
