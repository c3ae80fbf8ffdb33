import type { Side } from '@gridgames/core';
import { type GameResult, type Standings, standings } from '@gridgames/core/bots';
import stringWidth from 'string-width';
import { printable } from '../../text';
import { type Contest, type Pairing, pairingsOf, type Result } from './contest';

const OTHER = { a: 'b', b: 'a' } as const;

function signed(elo: number): string {
  return Number.isFinite(elo) ? `${elo > 0 ? '+' : ''}${Math.round(elo)}` : `${elo > 0 ? '+' : '-'}infinity`;
}

const percent = (score: number) => `${(100 * score).toFixed(1)}%`;
const interval = ({ eloLow, eloHigh }: Standings) => `${signed(eloLow)} to ${signed(eloHigh)}`;

function summarizeMatch({ entrants }: Contest, { a, b }: Pairing, results: readonly Result[]) {
  const games = results
    .filter((result) => result.a === a && result.b === b)
    .sort((x, y) => x.index - y.index);
  const forfeits = games.flatMap(({ index, notation, forfeit }) =>
    forfeit ? { game: index + 1, notation, ...forfeit } : [],
  );
  return { names: { a: entrants[a]!.name, b: entrants[b]!.name }, totals: standings(games), forfeits };
}

/** Each entrant against all the others, the best first. */
function rank({ entrants }: Contest, results: readonly Result[]) {
  const rows = entrants.map(({ name }, place) => {
    const ownGames = results.flatMap(({ a, b, pair, winner, forfeit }): GameResult[] => {
      if (place !== a && place !== b) return [];
      const seen = (side: Side) => (place === a ? side : OTHER[side]);
      // Every match numbers its pairs from 0.
      const ownPair = pair! * entrants.length + (place === a ? b : a);
      return [
        { pair: ownPair, winner: winner && seen(winner), forfeit: forfeit && { side: seen(forfeit.side) } },
      ];
    });
    return { name, totals: standings(ownGames) };
  });
  return rows.sort((x, y) => y.totals.score - x.totals.score);
}

function matchLines(
  { games, seed }: Contest,
  { names, totals, forfeits }: ReturnType<typeof summarizeMatch>,
) {
  const { wins, draws, losses, score, elo } = totals;
  const lines = [
    ...forfeits.map(
      ({ game, side, notation, reason }) =>
        `Game ${game}: ${names[side]} forfeits after "${notation}": ${reason}`,
    ),
    `${names.a} against ${names.b}, ${games} ${games === 1 ? 'game' : 'games'}, seed ${seed}`,
    `Wins ${wins}, draws ${draws}, losses ${losses}: ${percent(score)}`,
    `Elo ${signed(elo)} (95% confidence: ${interval(totals)})`,
  ];
  if (forfeits.length > 0)
    lines.push(`Forfeits: ${totals.forfeits.a} by ${names.a}, ${totals.forfeits.b} by ${names.b}`);
  return lines;
}

function tableLines(ranking: ReturnType<typeof rank>): string[] {
  const rows = [
    ['Bot', 'Wins', 'Draws', 'Losses', 'Forfeits', 'Score', 'Elo', '95% confidence'],
    ...ranking.map(({ name, totals }) => [
      printable(name),
      ...[totals.wins, totals.draws, totals.losses, totals.forfeits.a].map(String),
      percent(totals.score),
      signed(totals.elo),
      interval(totals),
    ]),
  ];
  const align = (cell: string, column: number) => {
    const gap = ' '.repeat(Math.max(...rows.map((row) => stringWidth(row[column]!))) - stringWidth(cell));
    return column === 0 ? cell + gap : gap + cell;
  };
  return rows.map((row) => row.map(align).join('  '));
}

/** Each match, and after a round robin its table. */
export function textReport(contest: Contest, results: readonly Result[]): string {
  const parts = pairingsOf(contest).map((pairing) =>
    matchLines(contest, summarizeMatch(contest, pairing, results)),
  );
  if (parts.length > 1) parts.push(['Each against all the others:', ...tableLines(rank(contest, results))]);
  return parts.map((lines) => lines.map(printable).join('\n')).join('\n\n');
}

export function jsonReport(contest: Contest, results: readonly Result[]): string {
  const { games, seed } = contest;
  const matches = pairingsOf(contest).map((pairing) => {
    const { names, totals, forfeits } = summarizeMatch(contest, pairing, results);
    return { ...names, games, seed, ...totals, forfeits };
  });
  if (matches.length === 1) return JSON.stringify(matches[0]);
  const table = rank(contest, results).map(({ name, totals }) => ({
    bot: name,
    ...totals,
    forfeits: totals.forfeits.a,
  }));
  return JSON.stringify({ seed, standings: table, matches });
}
