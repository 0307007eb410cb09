import { bytesToHex } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { Allowance, type Rate } from "./allowance";
import { type Knock, knock } from "./gate";
import { type Bytes, type Invitation, PUBLIC_KEY_BYTES, type Secret } from "./keys";
import { fromJson, unseal } from "./sealing";

/** What is remembered of one key. */
export interface Visitor {
  key: string;
  shared: Promise<Secret>;
  knocks: Allowance;
  calls: Allowance;
  /** A knock counts once, whoever repeats it. */
  heard: Set<string>;
}

const KNOCKS: Rate = [1, 10];
const NEW_KEYS: Rate = [2, 40];
const MOST_STRANGERS = 64;
const LONGEST_KNOCK = 2048;

/** Tells who is knocking. New keys share one allowance, so a flood of them never keeps a seated guest out. */
export class Door {
  private readonly visitors = new Map<string, Visitor>();
  private readonly newKeys = new Allowance(NEW_KEYS);

  constructor(
    private readonly invitation: Invitation,
    private readonly privateKey: string,
    private readonly callRate: Rate,
    private readonly isSeated: (key: string) => boolean,
  ) {}

  /** Fails, or gives null, for whatever isn't a fresh knock within the limits. */
  async read(message: Bytes): Promise<[Visitor, Knock] | null> {
    if (message.length > LONGEST_KNOCK) return null;
    const outer = await unseal(this.invitation.doorKey, message);
    const visitor = this.visitor(outer.subarray(0, PUBLIC_KEY_BYTES));
    if (!visitor) return null;
    const inner = await unseal(await (await visitor.shared).key("knock"), outer.subarray(PUBLIC_KEY_BYTES));
    const said = v.parse(knock, fromJson(inner));
    if (visitor.heard.has(said.id) || !visitor.knocks.spend()) return null;
    visitor.heard.add(said.id);
    return [visitor, said];
  }

  private visitor(publicKey: Bytes): Visitor | undefined {
    const key = bytesToHex(publicKey);
    if (!this.visitors.has(key) && (this.isSeated(key) || this.newKeys.spend())) {
      const shared = this.invitation.secret.between(this.privateKey, publicKey);
      const [knocks, calls] = [KNOCKS, this.callRate].map((rate) => new Allowance(rate));
      this.visitors.set(key, { key, shared, knocks, calls, heard: new Set() });
      const strangers = [...this.visitors.keys()].filter((other) => !this.isSeated(other));
      if (strangers.length > MOST_STRANGERS) this.visitors.delete(strangers[0]);
    }
    return this.visitors.get(key);
  }
}
