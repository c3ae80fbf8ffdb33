/** Results of games that come in pairs, the same opening from each side. */
export class Tally {
  private readonly points: number[] = [];

  /** 1 for a win, 0.5 for a draw and 0 for a loss. */
  add(points: number): void {
    this.points.push(points);
  }

  /** The score with a 95% interval. It is taken over pairs, since an opening favours one side in both its games. */
  toString(): string {
    const { points } = this;
    const pairs = Array.from(
      { length: points.length >> 1 },
      (_, pair) => (points[2 * pair]! + points[2 * pair + 1]!) / 2,
    );
    const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
    const mean = sum(pairs) / pairs.length;
    const error = Math.sqrt(sum(pairs.map((pair) => (pair - mean) ** 2)) / (pairs.length - 1) / pairs.length);
    const [wins, draws, losses] = [1, 0.5, 0].map((value) => points.filter((each) => each === value).length);
    return `${(100 * mean).toFixed(1)}% ± ${(196 * error).toFixed(1)} (${wins} won, ${draws} drawn, ${losses} lost)`;
  }
}
