import { GameHistory } from '@gridgames/core';
import { type ReviewedMove, reviewGame } from '@gridgames/core/bots';
import type { ReactNode } from 'react';
import { Errand } from '../../match/errand';
import { engineOf } from '../../match/opponents';
import type { BoardRecording } from '../../storage/recordings';
import { asMenuKey, type Key } from '../../terminal/keys';
import { graph, MOVE_HEADING, moveLine, summary } from '../../text/review';
import { Lines } from '../lines';
import { accent, alarm, keyHelp, paint } from '../paint';
import type { Help, Screen, Shell, Size } from '../screen';
import { moveSelection, visible } from '../scrolling';

/** A game's graph and verdicts, filling in as the engine works through it. */
export class ReviewScreen implements Screen {
  private readonly moves: ReviewedMove<unknown>[] = [];
  private readonly errand = new Errand();
  /** Null until a key is pressed, so that the first blunder is shown as soon as it is found. */
  private chosen: number | null = null;

  constructor(
    private readonly shell: Shell,
    private readonly recording: BoardRecording,
    /** Shows the board after this many moves. */
    private readonly goTo: (index: number) => void,
  ) {
    this.errand.run(async (signal) => {
      const { game, position } = recording;
      const engine = (await engineOf(game)).createEngine();
      try {
        for await (const move of reviewGame(engine, GameHistory.from(position.start, position.moves()), {
          signal,
        })) {
          this.moves.push(move);
          shell.redraw();
        }
      } finally {
        engine.dispose();
      }
    });
  }

  private get blunders(): number[] {
    return this.moves.flatMap(({ verdict }, index) => (verdict === 'blunder' ? index : []));
  }

  private get selected(): number {
    return this.chosen ?? this.blunders[0] ?? 0;
  }

  press(pressed: Key): void {
    const key = asMenuKey(pressed);
    const { selected, blunders } = this;
    if (key === 'escape' || key === '#' || key === 'enter') {
      this.shell.uncover();
      if (key === 'enter') this.goTo(selected);
    } else if (key === 'left' || key === 'right') {
      this.chosen =
        (key === 'left'
          ? blunders.findLast((index) => index < selected)
          : blunders.find((index) => index > selected)) ?? selected;
    } else if (this.moves.length > 0) {
      this.chosen = moveSelection(key, selected, this.moves.length) ?? this.chosen;
    }
  }

  view({ columns, rows }: Size): ReactNode {
    const { moves, selected } = this;
    const { game, position, players } = this.recording;
    const tokens = { 1: players[1].look, 2: players[2].look };
    const total = position.moves().length;
    const progress =
      total === 0
        ? ': there are no moves'
        : moves.length < total
          ? `: move ${moves.length + 1} of ${total}`
          : '';
    const top = [
      paint.bold(`Review of ${players[1].name} (${tokens[1].name}) v ${players[2].name}${progress}`),
      ...graph(moves, tokens, columns - 2, selected),
      ...summary(moves, tokens).slice(0, 2),
      paint.dim(MOVE_HEADING),
    ];
    const list = visible(moves.length, rows - top.length - 1, selected).map((index) => {
      const line = moveLine(game, position, tokens, moves[index]!, index).slice(1);
      if (index === selected) return paint.bold(accent(`>${line}`));
      return ` ${moves[index]!.verdict === 'blunder' ? alarm(line) : line}`;
    });
    const keys = keyHelp({
      'Up Down': 'move',
      'Left Right': 'blunder',
      Enter: 'show on the board',
      Esc: 'back',
    });
    return <Lines lines={[...top, ...list, keys].map((line) => ` ${line}`)} />;
  }

  help(): Help {
    return {
      keys: {
        'Up Down, k j': 'Choose a move',
        'Left Right, h l': 'The blunder before, or after',
        Enter: 'Show the board before that move',
        Esc: 'Go back',
      },
      notes: [
        'A score is for the player who moved; ~ marks one that is not exact.',
        'A blunder throws away a proven result, or a fifth of the chance to win.',
      ],
    };
  }

  close(): void {
    this.errand.cancel();
  }
}
