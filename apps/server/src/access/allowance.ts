/** A token bucket: it starts with `burst` uses and regains `perSecond` of them each second. */
export class Allowance {
  private left: number;
  private countedAt = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst = 2 * perSecond,
  ) {
    this.left = burst;
  }

  isSpent(): boolean {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.countedAt) / 1000) * this.perSecond);
    this.countedAt = now;
    return this.left < 1;
  }

  take(): boolean {
    if (this.isSpent()) return false;
    this.left--;
    return true;
  }

  /** Takes `uses` on credit, and says in how many milliseconds the debt will have been paid. */
  owe(uses: number): number {
    this.isSpent();
    this.left -= uses;
    return Math.max(0, (-this.left / this.perSecond) * 1000);
  }
}
