import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import type { Othello } from '@gridgames/othello';
import { writeBoardLine } from '@gridgames/othello/formats';
import { cpuSeconds } from '@gridgames/tooling/measure';

/** Solves positions on one thread. The CPU time leaves out starting up. */
export type Solver = (games: readonly Othello[]) => Promise<{ scores: number[]; seconds: number }>;

export function inProcess(solve: (game: Othello) => number | Promise<number>): Solver {
  return async (games) => {
    const start = cpuSeconds();
    const scores: number[] = [];
    for (const game of games) scores.push(await solve(game));
    return { scores, seconds: cpuSeconds() - start };
  };
}

/** `program` has its data/eval.dat beside it. */
export function edax(program: string): Solver {
  return async (games) => {
    const folder = mkdtempSync(join(tmpdir(), 'edax-'));
    try {
      const file = join(folder, 'problems.obf');
      writeFileSync(file, games.map((game) => `${writeBoardLine(game)};\n`).join(''));
      const options = ['-n', '1', '-h', '21', '-l', '60', '-book-usage', 'off', '-solve', file];
      const report = execFileSync(resolve(program), options, {
        cwd: dirname(program),
        encoding: 'utf8',
        stdio: 'pipe',
      });
      const [, minutes, seconds] = report.match(/cpu = +(\d+):([\d.]+)/)!;
      const scores = [...report.matchAll(/^ *\d+\| +\d+ +([+-]\d+)/gm)].map(([, score]) => Number(score) + 0);
      return { scores, seconds: 60 * Number(minutes) + Number(seconds) };
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}

interface EgaroucidModule {
  HEAP32: Int32Array;
  _malloc(bytes: number): number;
  _init_ai(progress: number): number;
  _ai_js(board: number, level: number, player: number): number;
}

const EGAROUCID_EXACT_LEVEL = 60;

/** `folder` holds the ai.js and ai.wasm of Egaroucid for Web. */
export async function egaroucid(folder: string): Promise<Solver> {
  const module = { wasmBinary: readFileSync(join(folder, 'ai.wasm')), print() {}, printErr() {} };
  await new Promise((onRuntimeInitialized) => {
    const start = new Function('Module', 'require', '__dirname', readFileSync(join(folder, 'ai.js'), 'utf8'));
    start(Object.assign(module, { onRuntimeInitialized }), createRequire(import.meta.url), folder);
  });
  const ai = module as unknown as EgaroucidModule;
  const board = ai._malloc(64 * 4);
  ai._init_ai(board);
  return inProcess((game) => {
    ai.HEAP32.set(
      game.grid
        .toRows()
        .flat()
        .map((disc) => (disc ?? 0) - 1),
      board / 4,
    );
    // It answers 1000 * square + 100 + score.
    return (ai._ai_js(board, EGAROUCID_EXACT_LEVEL, game.turn - 1) % 1000) - 100;
  });
}
