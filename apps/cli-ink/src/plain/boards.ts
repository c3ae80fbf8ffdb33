import type { AnyPosition } from '@gridgames/core';
import type { BoardRecording } from '../storage/recordings';

export function boardLines({ game, seats }: BoardRecording, position: AnyPosition): string[] {
  const tokens = { 1: seats[1].piece, 2: seats[2].piece };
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
  const moves = recording.final.moves();
  let position = recording.final.start;
  for (const [index, move] of moves.entries()) {
    const { name, piece } = recording.seats[position.turn];
    position = position.play(move);
    yield [
      '',
      `Move ${index + 1} of ${moves.length}: ${name} (${piece.name}), ${position.formatMove(move)}`,
      ...boardLines(recording, position),
    ];
  }
}
