export type Rate = [perSecond: number, burst: number];

/** A token bucket. */
export class Allowance {
  private fullAt = 0;

  constructor(private readonly rate: Rate) {}

  get waitMs(): number {
    const [perSecond, burst] = this.rate;
    return Math.max(0, this.fullAt - performance.now() - ((burst - 1) * 1000) / perSecond);
  }

  /** False, and nothing is spent, if it is empty. */
  spend(cost = 1): boolean {
    if (this.waitMs > 0) return false;
    this.fullAt = Math.max(this.fullAt, performance.now()) + (cost * 1000) / this.rate[0];
    return true;
  }
}
