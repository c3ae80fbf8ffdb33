import { type GameDefinition, GameError } from '@gridgames/core';
import type { Othello } from '@gridgames/othello';
import { createExplorer, type ExploredMove, type Explorer, openingName } from '@gridgames/othello/openings';
import type { Command } from 'commander';
import { BOARD_GAMES } from '../games';
import { table } from '../text';
import { addExamples, addSizeOptions, rulesOptions } from './arguments';
import { reading, readOnePosition, readRecords, warn } from './input/games';

interface Flags {
  readonly file: readonly string[];
  readonly json?: boolean;
}

/** A broken game is reported, and the rest still count. */
function addFile(explorer: Explorer, game: GameDefinition, file: string, options: object): Promise<void> {
  return reading(file === '-' ? {} : { file }, async (source) => {
    const before = explorer.games;
    const onWarning = (message: string) => warn(source, message);
    const onFault = ({ message }: Error) => {
      onWarning(message);
      process.exitCode = 1;
    };
    for await (const { position, result } of readRecords(game, source, { ...options, onFault, onWarning })) {
      explorer.add({ position: position as unknown as Othello, result });
    }
    if (explorer.games === before) throw new GameError('malformed', 'It has no games.');
  });
}

function moveRows(position: Othello, moves: readonly ExploredMove[]): string[] {
  const current = openingName(position);
  const rows = moves.map(({ move, games, blackWins, draws, whiteWins }) => {
    const decided = blackWins + draws + whiteWins;
    const points = (position.turn === 1 ? blackWins : whiteWins) + draws / 2;
    const score = decided ? `${Math.round((100 * points) / decided)}%` : '-';
    const name = openingName(position.play(move));
    return [
      position.formatMove(move),
      games,
      blackWins,
      draws,
      whiteWins,
      score,
      name === current ? '' : (name ?? ''),
    ];
  });
  return table([['Move', 'Games', 'Black won', 'Drawn', 'White won', 'Scored', 'Opening'], ...rows]);
}

export function addExploreCommand(program: Command): void {
  const game = BOARD_GAMES.find(({ id }) => id === 'othello')!;
  const parent = program
    .command('explore')
    .description('What was played from a position in your files of games');
  const command = parent
    .command(game.id)
    .aliases(game.aliases)
    .description(game.title)
    .argument('[position]', 'the moves so far, a board or a game; without it, the start')
    .requiredOption('--file <paths...>', 'WTHOR, PGN, GGF or transcript files, or "-" for standard input')
    .option('--json', 'print one JSON object a move');
  addSizeOptions(command, game);
  for (const each of [parent, command])
    addExamples(each, ['gridgames explore othello f5d6c3 --file WTH_*.wtb']);

  command.action(async (text: string | undefined, flags: Flags) => {
    const options = rulesOptions(command, game);
    const position = (await readOnePosition(game, { text: text ?? '' }, options)) as unknown as Othello;
    const explorer = createExplorer([]);
    for (const file of flags.file) await addFile(explorer, game, file, options);

    const moves = explorer.moves(position);
    if (flags.json) {
      for (const row of moves) console.log(JSON.stringify({ ...row, move: position.formatMove(row.move) }));
      return;
    }
    const count = moves.reduce((sum, { games }) => sum + games, 0);
    const name = openingName(position);
    const mover = position.turn === 1 ? 'Black' : 'White';
    console.log(
      `${name ? `${name}. ` : ''}${mover} moved on from here in ${count} of ${explorer.games} games.`,
    );
    if (count > 0) console.log(moveRows(position, moves).join('\n'));
  });
}
