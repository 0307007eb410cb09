/** The deal's verdict: the server's own check, and what only this browser can add to it. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { type PlayedGame, playedGames } from "../../device/games";
import type { FinishedGame, Proof, Replay } from "../../types";
import { refusalText, t } from "../../words";

interface Check {
  result: "passed" | "unknown" | "failed";
  text: string;
}

function check(result: Check["result"], key: string): Check {
  return { result, text: t(`fair.${key}`) };
}

/** A record that was downloaded and opened again has a new id, but the same commitment. */
export function playedHere(game: FinishedGame, result: Replay["fairness"]): PlayedGame | undefined {
  const played = playedGames.value.filter(({ kind }) => kind !== "opened");
  return (
    played.find(({ id }) => id === game.id) ??
    played.find(({ commitment }) => "commitment" in result && commitment === result.commitment)
  );
}

export function checkDeal(game: FinishedGame, result: Replay["fairness"]): Check[] {
  const played = playedHere(game, result);
  if ("error" in result) {
    const { error } = result;
    if (error.code === "no_seed") {
      return [played?.commitment ? check("failed", "withheld") : check("unknown", "no_seed")];
    }
    return [{ result: "failed", text: refusalText(error) }];
  }
  const shuffles = t("verify.shuffles", { count: result.shuffles });
  const steals = t("verify.steals", { count: result.steals });
  const checks: Check[] = [
    { result: "passed", text: t("fair.follows", { shuffles, steals }) },
    checkPromise(result, played?.commitment),
  ];
  if (played?.entropy.length) {
    const used = played.entropy.every((added) => result.entropy.includes(added));
    checks.push(used ? check("passed", "entropy_used") : check("unknown", "entropy_missing"));
  }
  if (game.seats?.some(({ bot }, seat) => bot && result.entropy[seat]))
    checks.push(check("failed", "bot_entropy"));
  return checks;
}

function checkPromise({ secret, commitment }: Proof, seen?: string | null): Check {
  const hash = bytesToHex(sha256(hexToBytes(secret)));
  if (hash !== commitment) return { result: "failed", text: t("error.unfair_secret") };
  if (!seen) return check("unknown", "not_seen");
  return hash === seen ? check("passed", "seen") : check("failed", "other_hash");
}
