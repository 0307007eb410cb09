/** Gives each item to the other end once and in order, over packets that may be lost. */

export interface Packet<Item> {
  /** How many items came before these. */
  first: number;
  items: Item[];
  /** How many of the other end's have arrived. */
  ack: number;
  /** Asks for those after `ack` again. */
  missing: boolean;
}

export class Stream<Out, In> {
  private readonly unacknowledged: Out[] = [];
  private acknowledged = 0;
  private sent = 0;
  private received = 0;
  private isMissing = false;

  get hasNews(): boolean {
    return this.isMissing || this.sent < this.acknowledged + this.unacknowledged.length;
  }

  get awaitsAck(): boolean {
    return this.sent > this.acknowledged;
  }

  push(item: Out): void {
    this.unacknowledged.push(item);
  }

  /** The next packet starts with the first item that isn't known to have arrived. */
  rewind(): void {
    this.sent = this.acknowledged;
  }

  packet(most = Infinity): Packet<Out> {
    const start = this.sent - this.acknowledged;
    const items = this.unacknowledged.slice(start, start + most);
    const packet = { first: this.sent, items, ack: this.received, missing: this.isMissing };
    this.sent += items.length;
    this.isMissing = false;
    return packet;
  }

  /** Gives the items that are new. */
  take({ first, items, ack, missing }: Packet<In>): In[] {
    this.acknowledged += this.unacknowledged.splice(0, ack - this.acknowledged).length;
    if (missing || this.sent < this.acknowledged) this.rewind();
    this.isMissing = first > this.received;
    const fresh = this.isMissing ? [] : items.slice(this.received - first);
    this.received += fresh.length;
    return fresh;
  }
}
