import { playerRecords } from '@gridgames/session';
import { Replay } from '@gridgames/tetris';
import { timeText } from '@gridgames/tetris/session';
import type { Command } from 'commander';
import { boardLines, stepsOf } from '../plain/boards';
import { type Recording, recordedResultText } from '../storage/recordings';
import { gatherStatistics, statisticsLines } from '../storage/statistics';
import { addExamples } from './arguments';
import { addDisplayOptions, hasScreen, showOnScreen } from './display';
import { addGameFlags } from './input/flags';
import { readRecordings } from './input/recordings';

function inLines(recording: Recording): string[] {
  if (recording instanceof Replay) {
    const { board, score, lines, piecesPlaced } = recording.at(recording.durationMs);
    return [
      ...board.toRows(),
      `Tetris, ${recording.options.mode}: ${score} points, ${lines} lines and ${piecesPlaced} pieces in ${timeText(recording.durationMs)}.`,
    ];
  }
  const { game, seats, final } = recording;
  const title = `${game.title}: ${seats[1].name} v ${seats[2].name}`;
  return [
    title,
    ...boardLines(recording, final.start),
    ...[...stepsOf(recording)].flat(),
    recordedResultText(recording),
    '',
  ];
}

export function addReplayCommand(program: Command): void {
  const command = program
    .command('replay')
    .description('Step through a saved game, a file of games or a Tetris replay')
    .argument(
      '<file>',
      'a .json file from the app or a library; or GGF, PGN, SGF, .psq, WTHOR or lines of moves',
    )
    .option('--plain', 'print every move, with no escape codes');
  addDisplayOptions(addGameFlags(command)).action(async (file: string) => {
    const recordings = await readRecordings(command, file);
    if (hasScreen(command)) await showOnScreen(command, { kind: 'replay', recordings });
    else for (const recording of recordings) console.log(inLines(recording).join('\n'));
  });
  addExamples(command, ['gridgames replay games.pgn', 'gridgames replay my-game.json']);
}

export function addStatsCommand(program: Command): void {
  const command = program
    .command('stats')
    .description('Wins, losses and draws by player and opponent, and Tetris high scores')
    .option('--json', 'print one JSON object a line')
    .action(({ json }: { json?: boolean }) => {
      const statistics = gatherStatistics();
      const rows = [
        ...playerRecords(statistics.results),
        ...statistics.highScores.map((entry) => ({ game: 'tetris', ...entry })),
      ];
      for (const line of json ? rows.map((row) => JSON.stringify(row)) : statisticsLines(statistics))
        console.log(line);
      for (const error of statistics.errors) console.error(`gridgames: ${error}`);
    });
  addExamples(command, ['gridgames stats', 'gridgames stats --json']);
}
