/** What it takes to win a game of lines, for a definition's `goal`: "get 4 in a row". */
export function lineGoal(options: {
  readonly rows: number;
  readonly cols: number;
  readonly connect: number;
  readonly exact?: boolean;
  readonly misere?: boolean;
}): string {
  const { rows, cols, connect, exact, misere } = options;
  if (connect > Math.max(rows, cols)) return `no line of ${connect} fits this board, so nobody can win`;
  return `${misere ? 'avoid' : 'get'} ${exact ? 'exactly ' : ''}${connect} in a row`;
}
