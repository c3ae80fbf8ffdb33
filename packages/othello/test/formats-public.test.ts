import { readdirSync, readFileSync } from 'node:fs';
import {
  readGames,
  readGgf,
  readObf,
  readPgn,
  readWthor,
  writeGgf,
  writeObf,
  writePgn,
} from '@gridgames/othello/formats';
import { hasPublicData, publicData } from '@gridgames/tooling/public-data';
import { describe, expect, test } from 'vitest';

const bytes = (path) => readFileSync(publicData('othello', path));
const text = (path) => bytes(path).toString();
const wthor = (year) => [
  ...readWthor(bytes(`wthor/WTH_${year}.wtb`), {
    players: bytes('wthor/WTHOR.JOU'),
    tournaments: bytes('wthor/WTHOR.TRN'),
  }),
];
const plain = (records) =>
  [...records].map((record) => ({ ...record, position: JSON.stringify(record.position) }));
const margin = ({ finalScore }) => finalScore[1] - finalScore[2];

describe.skipIf(!hasPublicData)("the community's files (public data)", () => {
  test.each([
    [1977, 12, 0],
    [1985, 954, 8],
    [2001, 5575, 0],
    [2025, 2010, 0],
  ])('WTHOR %i has %i games, %i unfinished, with their scores', (year, count, unfinished) => {
    const games = wthor(year);
    const finished = games.filter((game) => game.position.outcome);
    expect([games.length, finished.length]).toEqual([count, count - unfinished]);
    expect(finished.map((game) => margin(game.position))).toEqual(finished.map((game) => game.result));
  });

  test.each([
    [1977, 'WTH_1977'],
    [1985, 'WTHOR-1985'],
    [2025, 'WTH_2025'],
  ])('the PGN of %i has the same games', (year, name) => {
    const facts = ({ position, result, date }) => [position.toNotation(), result, date];
    expect([...readGames(text(`pgn/${name}.pgn`))].map(facts)).toEqual(wthor(year).map(facts));
  });

  test('accents are the same in WTHOR and PGN', () => {
    const names = (games) =>
      [...games].map(({ event, black, white }) => [event.replace(' - 2025', ''), black, white].join());
    expect(names(wthor(2025)).join()).toContain('Suède');
    const inPgn = names(readPgn(text('pgn/WTH_2025.pgn')));
    expect(names(wthor(2025)).filter((name, index) => name !== inPgn[index])).toEqual([]);
  });

  test('GGF games end with their results, and come back whole through GGF and PGN', () => {
    const games = ['ntest-TestGames', 'nboard-test2'].flatMap((name) => [
      ...readGames(text(`ggf/${name}.ggf`)),
    ]);
    const standard = games.filter((game) => !game.tags.TY);
    expect([games.length, standard.length]).toEqual([15, 14]);
    expect(standard.map((game) => margin(game.position))).toEqual(standard.map((game) => game.result));
    const all = [...games, ...wthor(1985)];
    expect(plain(readGgf(writeGgf(readPgn(writePgn(all)))))).toEqual(plain(all));
  });

  test('the FFO problems score every legal move, and are written as they were', () => {
    const files = readdirSync(publicData('othello/ffo'))
      .map((name) => text(`ffo/${name}`))
      .join('\n');
    const problems = [...readObf(files)];
    expect(problems).toHaveLength(79);
    for (const { position, scores } of problems)
      expect(new Set(scores.keys())).toEqual(new Set(position.legalMoves()));
    expect(writeObf(problems).split(/\s+/)).toEqual(files.split(/\s+/));
  });
});
