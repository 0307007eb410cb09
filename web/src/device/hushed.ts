import { kept } from "./store";

const MOST_TABLES = 20;
const hushed = kept.hushed;

export function isHushed(code: string, player = -1): boolean {
  return hushed.value[code]?.includes(player) ?? false;
}

export function hush(code: string, player: number, silent: boolean): void {
  const { [code]: before = [], ...elsewhere } = hushed.value;
  const here = [...before.filter((other) => other !== player), ...(silent ? [player] : [])];
  hushed.value = Object.fromEntries([...Object.entries(elsewhere).slice(1 - MOST_TABLES), [code, here]]);
}
