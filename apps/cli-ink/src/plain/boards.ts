import type { AnyPosition } from '@gridgames/core';
import { GameHistory } from '@gridgames/core';
import type { BoardRecording } from '../storage/recordings';

export function boardLines({ game, players }: BoardRecording, position: AnyPosition): string[] {
  const tokens = { 1: players[1].look, 2: players[2].look };
  const tally = game.tally?.(position);
  const counts = ([1, 2] as const).map(
    (player) => `${tokens[player].name} (${tokens[player].symbol}) ${tally?.[player]}`,
  );
  return [
    position.toString({ ...tokens, coordinates: true }),
    ...(tally ? [`Discs: ${counts.join(', ')}`] : []),
  ];
}

/** The lines that show each move of a game. */
export function* stepsOf(recording: BoardRecording): Generator<string[]> {
  const moves = recording.position.moves();
  let history = GameHistory.from(recording.position.start);
  for (const move of moves) {
    const { name, look } = recording.players[history.current.turn];
    history = history.play(move);
    const { index, current } = history;
    yield [
      '',
      `Move ${index} of ${moves.length}: ${name} (${look.name}), ${current.formatMove(move)}`,
      ...boardLines(recording, current),
    ];
  }
}
