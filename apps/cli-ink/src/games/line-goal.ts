interface LineOptions {
  readonly rows: number;
  readonly cols: number;
  readonly connect: number;
  readonly exact?: boolean;
  readonly misere?: boolean;
}

/** What it takes to win a game of lines. */
export function lineGoal({ rows, cols, connect, exact, misere }: LineOptions): string {
  if (connect > Math.max(rows, cols)) return `no line of ${connect} fits this board, so nobody can win`;
  return `${misere ? 'avoid' : 'get'} ${exact ? 'exactly ' : ''}${connect} in a row`;
}
