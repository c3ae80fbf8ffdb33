// One search on several threads. The first thread drives it from the root as usual, and posts each costly call of the
// kernel to its helpers, which make the same call. Their answers are dropped: they help by what they leave in the
// shared tables. assembly/parallel.ts keeps the threads out of each other's way.
import { createMemory, type KernelMemory, type KernelModule } from '@gridgames/engine-kit/worker';
import { type Board, ROW_SQUARES } from './encoding';
import { Kernel, OWN_PAGES, WORKSPACE_PAGES } from './kernel';

/** What the threads of one searcher share. */
export interface Team {
  readonly threads: number;
  /** Built for shared memory. */
  readonly kernel: KernelModule;
  readonly memory: KernelMemory;
  readonly mailbox: Int32Array;
  /** For each thread, the nodes that it has visited since it started. */
  readonly nodes: Float64Array;
}

// The mailbox: how many helpers have started; a number that rises as each call begins and ends; then the call.
const STARTED = 0;
const SERIAL = 1;
const CALL = 2;
const CALL_LENGTH = 6 + 2 * ROW_SQUARES;
/** In place of a depth. */
const TO_THE_END = -1;

/** Smaller searches are over before a helper has woken. */
const MIN_DEPTH_TO_SHARE = 8;
const MIN_EMPTIES_TO_SHARE = 16;

const OVERTAKEN = 'overtaken';
const CALL_ENDED = 'call ended';

export function createTeam(kernel: KernelModule, threads: number, memoryMb: number): Team {
  return {
    threads,
    kernel,
    memory: createMemory(OWN_PAGES + (threads - 1) * WORKSPACE_PAGES, memoryMb, { shared: true }),
    mailbox: new Int32Array(new SharedArrayBuffer(4 * (CALL + CALL_LENGTH))),
    nodes: new Float64Array(new SharedArrayBuffer(8 * threads)),
  };
}

class TeamKernel extends Kernel {
  constructor(
    protected readonly team: Team,
    index: number,
    checkpoint: () => void,
  ) {
    super(team.kernel, team.memory, () => {
      checkpoint();
      if (this.wasm.isOvertaken()) throw OVERTAKEN;
    });
    this.wasm.setThread(index, team.threads, (OWN_PAGES + (index - 1) * WORKSPACE_PAGES) * 2 ** 16);
  }

  /** Makes a call, and starts it again whenever another thread settles a node that this one is inside. */
  protected persist(call: () => number): number {
    for (;;) {
      try {
        return call();
      } catch (error) {
        this.wasm.leavePath();
        if (error !== OVERTAKEN) throw error;
      }
    }
  }
}

/** The first thread's kernel. */
export class LeadingKernel extends TeamKernel {
  private helperNodesBefore = 0;

  constructor(team: Team, checkpoint: () => void) {
    super(team, 0, checkpoint);
    // Starting a kernel writes its constants to the memory, so nothing may be loaded until all have started.
    for (let started = 0; started < team.threads - 1; started = Atomics.load(team.mailbox, STARTED)) {
      Atomics.wait(team.mailbox, STARTED, started);
    }
  }

  override beginSearch(size: number, estimates: 'kept' | 'forgotten'): void {
    super.beginSearch(size, estimates);
    this.helperNodesBefore = this.helperNodes();
  }

  override get nodes(): number {
    return super.nodes + this.helperNodes() - this.helperNodesBefore;
  }

  override estimate(board: Board, depth: number, alpha: number, beta: number, selectivity: number): number {
    const call = () => super.estimate(board, depth, alpha, beta, selectivity);
    if (this.size !== 8 || depth < MIN_DEPTH_TO_SHARE) return call();
    return this.share([depth, alpha, beta, selectivity], board, call);
  }

  override bound(board: Board, alpha: number, selectivity: number): number {
    const call = () => super.bound(board, alpha, selectivity);
    if (this.size !== 8 || this.countEmpties(board) < MIN_EMPTIES_TO_SHARE) return call();
    return this.share([TO_THE_END, alpha, alpha + 1, selectivity], board, call);
  }

  private share(parameters: readonly number[], board: Board, call: () => number): number {
    const { mailbox } = this.team;
    mailbox.set([this.searchNumber, this.firstSearchNumber, ...parameters, ...board], CALL);
    Atomics.add(mailbox, SERIAL, 1);
    Atomics.notify(mailbox, SERIAL);
    try {
      return this.persist(call);
    } finally {
      Atomics.add(mailbox, SERIAL, 1);
    }
  }

  private helperNodes(): number {
    return this.team.nodes.reduce((sum, nodes) => sum + nodes);
  }
}

class HelpingKernel extends TeamKernel {
  run([number, firstNumber, depth, alpha, beta, selectivity, ...rows]: Iterable<number>): void {
    const board = Uint16Array.from(rows);
    this.wasm.setSearchNumber(number!, firstNumber!);
    this.persist(() =>
      depth === TO_THE_END
        ? this.bound(board, alpha!, selectivity!)
        : this.estimate(board, depth!, alpha!, beta!, selectivity!),
    );
  }
}

/** The whole life of a helper, which ends only with its thread. `index` is from 1. */
export function help(team: Team, index: number): never {
  const { mailbox } = team;
  let serial = 0;
  const kernel: HelpingKernel = new HelpingKernel(team, index, () => {
    team.nodes[index] = kernel.nodes;
    if (Atomics.load(mailbox, SERIAL) !== serial) throw CALL_ENDED;
  });
  kernel.beginSearch(8, 'kept');
  Atomics.add(mailbox, STARTED, 1);
  Atomics.notify(mailbox, STARTED);

  for (;;) {
    Atomics.wait(mailbox, SERIAL, serial);
    serial = Atomics.load(mailbox, SERIAL);
    const call = mailbox.slice(CALL);
    // The number is odd during a call. If it has moved on, the copy may be of two calls.
    if (serial % 2 === 0 || Atomics.load(mailbox, SERIAL) !== serial) continue;
    try {
      kernel.run(call);
    } catch (error) {
      if (error !== CALL_ENDED) throw error;
    }
  }
}
