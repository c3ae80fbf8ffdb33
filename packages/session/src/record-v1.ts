import { checkChoice, checkInteger, checkObject, type GameDefinition, GameHistory } from '@gridgames/core';

/** Version 1 had one line of moves, and no clocks. A variation was a game of its own, and stays one. */
export function migrateVersion1(
  game: GameDefinition,
  record: Record<string, unknown>,
): Record<string, unknown> {
  const { kind, startedAt, savedAt, seed, botDelayMs, match, matchGoesOn, variation } = record;
  const players = checkObject('players', record.players, 'malformed');
  const player = (side: string) => {
    const { name, token, bot } = checkObject(`players.${side}`, players[side], 'malformed');
    return { name, piece: token, bot };
  };
  const position = game.rules.fromJSON(record.save);
  const history = GameHistory.from(position.start, position.moves());
  const loser = checkChoice('resigned', record.resigned, [null, 1, 2]);
  return {
    // Two copies of the app could each continue one game, so its start alone does not tell their files apart.
    id: `${kind}/${startedAt}/${savedAt}`,
    startedAt,
    savedAt,
    players: { a: player('a'), b: player('b') },
    options: { seed, botDelayMs, clock: null },
    history: history.goTo(checkInteger('at', record.at, 0, history.index)).toJSON(),
    ending: loser && { kind: 'resignation', loser },
    timeLeftMs: null,
    match,
    matchGoesOn,
    variation,
    aids: [],
  };
}
