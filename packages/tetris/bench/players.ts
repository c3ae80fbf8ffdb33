import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Action, PieceQueue, type PieceType, Tetris } from '@gridgames/tetris';

/** One game of either library, behind the calls that the benchmark makes. */
export interface Player {
  /** Plays one piece, and returns whether the game goes on. */
  play(actions: readonly Action[]): boolean;
  lines(): number;
  /** The pieces to come, the falling one first. It may use the game up. */
  deal(count: number): PieceType[];
}

export type StartPlayer = (seed: number) => Player;

export function startOurs(seed: number): Player {
  const game = Tetris.create({ seed, mode: 'endless' });
  return {
    play(actions) {
      for (const action of actions) game.tap(action);
      return game.state.status === 'playing';
    },
    lines: () => game.state.lines,
    deal: (count) => [...PieceQueue.create(seed).peek(count)],
  };
}

// As near to our rules as it can be set, with undo, which would slow it, turned off.
function tetoOptions(seed: number) {
  const fixed = (value: number) => ({ value, increase: 0, marginTime: 0 });
  return {
    queue: { seed, type: '7-bag', minLength: 6 },
    board: { width: 10, height: 20, buffer: 20 },
    kickTable: 'SRS',
    options: {
      spinBonuses: 'T-spins',
      comboTable: 'classic guideline',
      garbageTargetBonus: 'none',
      garbageBlocking: 'combo blocking',
      stock: 0,
    },
    gravity: fixed(0),
    garbage: {
      cap: { ...fixed(8), absolute: 0, max: 40 },
      messiness: { change: 1, within: 0, timeout: 0 },
      garbage: { speed: 20, holeSize: 1 },
      multiplier: fixed(1),
      seed,
      boardWidth: 10,
      rounding: 'down',
      openerPhase: 0,
    },
    handling: { arr: 2, das: 10, dcd: 0, sdf: 20, irs: 'off', ihs: 'off' },
    pc: { garbage: 10, b2b: 0 },
    b2b: { chaining: false, charging: false },
    misc: {
      movement: { lockResets: 15, lockTime: 30 },
      allowed: { hardDrop: true, hold: true, undo: false },
    },
  };
}

/** @param folder The @haelp/teto package, built. */
export async function loadTeto(folder: string): Promise<StartPlayer> {
  const { Engine } = await import(pathToFileURL(resolve(folder, 'dist/engine/index.mjs')).href);
  return (seed) => {
    const engine = new Engine(tetoOptions(seed));
    return {
      play(actions) {
        for (const action of actions) {
          if (action === 'left') engine.moveLeft();
          else if (action === 'right') engine.moveRight();
          else if (action === 'rotate-cw') engine.rotateCW();
          else if (action === 'rotate-ccw') engine.rotateCCW();
          else engine.hardDrop();
        }
        return !engine.toppedOut;
      },
      lines: () => engine.stats.lines,
      deal: (count) =>
        Array.from({ length: count }, () => {
          const type = engine.falling.symbol.toUpperCase();
          engine.nextPiece();
          return type;
        }),
    };
  };
}
