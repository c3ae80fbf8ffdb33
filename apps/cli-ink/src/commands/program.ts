import { Command } from 'commander';
import { version } from '../../package.json';
import { BOARD_GAMES } from '../games';
import { menuByLines } from '../plain';
import { printable } from '../text';
import { addAnalysisCommands } from './analysis';
import { addArenaCommand } from './arena';
import { addExamples } from './arguments';
import { addConvertCommand } from './convert';
import { addDisplayOptions, BRIEF_HELP, hasScreen, showOnScreen } from './display';
import { addDrawCommand } from './draw';
import { addEngineCommand } from './engine';
import { addExploreCommand } from './explore';
import { addPerfectClearCommand } from './perfect-clear';
import { addPlayCommand } from './play';
import { addPuzzleCommand } from './puzzle';
import { addReplayCommand, addStatsCommand } from './records';
import { addTetrisCommand } from './tetris';

export function createProgram(): Command {
  const program = new Command('gridgames')
    .description('Play board games and Tetris in the terminal. With no command, opens the menu.')
    .version(version)
    .option('--plain', 'play line by line, with no escape codes')
    .option('--brief', BRIEF_HELP)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help for the usage.')
    .configureOutput({ outputError: (text, write) => write(`${printable(text).trim()}\n`) });

  for (const game of BOARD_GAMES) addPlayCommand(program, game);
  addTetrisCommand(program);
  addPuzzleCommand(program);
  addAnalysisCommands(program);
  addExploreCommand(program);
  addPerfectClearCommand(program);
  addReplayCommand(program);
  addConvertCommand(program);
  addDrawCommand(program);
  addArenaCommand(program);
  addEngineCommand(program);
  addStatsCommand(program);
  addDisplayOptions(program);

  // Set after the commands are made, which would else inherit it.
  program
    .helpCommand(true)
    .allowExcessArguments()
    .action(async () => {
      if (program.args.length > 0) program.error(`error: unknown command '${program.args[0]}'`);
      if (hasScreen(program)) await showOnScreen(program, { kind: 'menu' });
      else await menuByLines(Boolean(program.opts().brief));
    });
  return addExamples(program, [
    'gridgames',
    'gridgames connect-four --players Ann --bot hard',
    'gridgames othello --help',
  ]);
}
