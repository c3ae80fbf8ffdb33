import { createRandom, PieceQueue } from '@gridgames/tetris';

// The rules written out the obvious way: an array of cells, pieces that turn in a box as the wikis draw
// them, and a step for every millisecond. It shares only the source of random numbers with the library.

const BOXES = {
  I: ['....', 'XXXX', '....', '....'],
  O: ['XX', 'XX'],
  T: ['.X.', 'XXX', '...'],
  L: ['..X', 'XXX', '...'],
  J: ['X..', 'XXX', '...'],
  S: ['.XX', 'XX.', '...'],
  Z: ['XX.', '.XX', '...'],
};
// Clockwise from each orientation. The turn back has the same kicks, negated.
// biome-ignore format: a table
const KICKS = {
  O: Array(4).fill([[0, 0]]),
  I: [
    [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  other: [
    [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
};
// SRS+, by the orientation that a turn starts from.
// biome-ignore format: a table
const PLUS_KICKS = {
  I1: ['0,0 1,0 -2,0 -2,-1 1,2', '0,0 -1,0 2,0 -1,2 2,-1', '0,0 2,0 -1,0 2,1 -1,-2', '0,0 1,0 -2,0 1,-2 -2,1'],
  I3: ['0,0 -1,0 2,0 2,-1 -1,2', '0,0 -1,0 2,0 -1,-2 2,1', '0,0 -2,0 1,0 -2,1 1,-2', '0,0 1,0 -2,0 1,2 -2,-1'],
  I2: ['0,0 0,1', '0,0 1,0', '0,0 0,-1', '0,0 -1,0'],
  O2: Array(4).fill('0,0'),
  other2: ['0,0 0,1 1,1 -1,1 1,0 -1,0', '0,0 1,0 1,2 1,1 0,2 0,1', '0,0 0,-1 -1,-1 1,-1 -1,0 1,0', '0,0 -1,0 -1,2 -1,1 0,2 0,1'],
};
const GOALS = {
  marathon: { lines: 150 },
  sprint: { lines: 40 },
  ultra: { timeMs: 120_000 },
  cheese: { lines: 18 },
};
const SPEEDS = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 2, 1];
// Points and attack, by spin and lines.
// biome-ignore format: a table
const AWARDS = {
  none0: [0, 0], none1: [100, 0], none2: [300, 1], none3: [500, 2], none4: [800, 4],
  mini0: [100, 0], mini1: [200, 0], mini2: [400, 1], mini3: [800, 2],
  full0: [400, 0], full1: [800, 2], full2: [1200, 4], full3: [1600, 6],
};

function cellsIn({ type, turns, left, top }) {
  const size = BOXES[type].length;
  const cells = [];
  for (let index = 0; index < size * size; index++) {
    let [row, col] = [Math.floor(index / size), index % size];
    if (BOXES[type][row][col] !== 'X') continue;
    for (let turn = 0; turn < turns; turn++) [row, col] = [col, size - 1 - row];
    cells.push({ x: left + col, y: top - row });
  }
  return cells;
}

export class SlowModel {
  constructor(options) {
    Object.assign(this, {
      options,
      time: 0,
      down: [],
      waiting: [],
      endReason: null,
      hold: options.hold,
      goal: options.goal ?? GOALS[options.mode] ?? {},
      garbageCleared: 0,
      held: false,
    });
    Object.assign(this, { score: 0, lines: 0, piecesPlaced: 0, combo: 0, attack: 0, sent: 0 });
    Object.assign(this, { backToBack: false, spin: null });
    this.rows = Array.from({ length: 40 }, (_, y) =>
      Array.from({ length: 10 }, (_, x) => options.board.at(x, y)),
    );
    this.queue = PieceQueue.create(options.seed, options.queue);
    this.holes = createRandom(`garbage:${options.seed}`);
    this.cheese = createRandom(`cheese:${options.seed}`);
    this.cheeseHoles = [this.cheese.int(10)];
    this.risen = new Set();
    this.addCheese();
    this.spawn(this.queue.take());
  }

  raise(hole) {
    this.rows.unshift(Array(10).fill('G').with(hole, null));
    this.risen.add(this.rows[0]);
    if (this.rows.pop().some(Boolean)) this.end('top-out');
  }

  addCheese() {
    const { risen, cheeseHoles: holes } = this;
    if (this.options.mode !== 'cheese' || this.endReason) return;
    while (risen.size - this.garbageCleared < 10 && risen.size < (this.goal.lines ?? Infinity)) {
      while (holes.length <= risen.size) holes.push((holes.at(-1) + 1 + this.cheese.int(9)) % 10);
      this.raise(holes[risen.size]);
    }
  }

  dropIfInstant() {
    const isInstant = this.options.softDropFactor === 'instant' && this.down.includes('soft-drop');
    while (isInstant && !this.resting) this.fallOneRow(1);
  }

  get level() {
    return ['sprint', 'ultra', 'cheese'].includes(this.options.mode)
      ? 1
      : this.options.level + Math.floor(this.lines / 10);
  }

  get cells() {
    return this.piece && cellsIn(this.piece);
  }

  get direction() {
    return { left: -1, right: 1 }[this.down.findLast((key) => key === 'left' || key === 'right')];
  }

  isFree = ({ x, y }) => this.rows[y]?.[x] === null;
  moved = (dx, dy) => ({ ...this.piece, left: this.piece.left + dx, top: this.piece.top + dy });
  fits = (piece) => cellsIn(piece).every(this.isFree);

  end(reason) {
    this.endReason ??= reason;
    this.piece = null;
  }

  spawn(type) {
    const piece = { type, turns: 0, left: type === 'O' ? 4 : 3, top: 21 };
    if (!this.fits(piece)) return this.end('block-out');
    Object.assign(this, { lowest: Infinity, progress: 0 });
    this.put(piece);
    if (!this.resting) this.put(this.moved(0, -1));
    this.dropIfInstant();
  }

  put(piece, kick = null) {
    Object.assign(this, { piece, kick });
    const lowest = Math.min(...this.cells.map(({ y }) => y));
    if (lowest < this.lowest) Object.assign(this, { lowest, moves: 0, rested: 0, touched: false });
    this.resting = !this.fits(this.moved(0, -1));
    if (this.resting) this.touched = true;
  }

  tryMove(piece, kick = null) {
    if (!this.fits(piece)) return false;
    if (this.touched) Object.assign(this, { moves: this.moves + 1, rested: 0 });
    this.put(piece, kick);
    this.dropIfInstant();
    return true;
  }

  fallOneRow(points) {
    this.put(this.moved(0, -1));
    this.score += points;
    if (this.resting) this.progress = 0;
  }

  turn(quarters) {
    const { type, turns: from } = this.piece;
    const turns = (from + quarters) % 4;
    const plus = this.options.rotation === 'srs+' && PLUS_KICKS[(KICKS[type] ? type : 'other') + quarters];
    if (plus) {
      const kicks = plus[from].split(' ').map((kick) => kick.split(',').map(Number));
      kicks.some(([dx, dy], kick) =>
        this.tryMove({ ...this.moved(dx, dy), turns }, quarters === 2 ? 'half' : kick),
      );
      return;
    }
    const clockwise = quarters === 1;
    const kicks = (KICKS[this.piece.type] ?? KICKS.other)[clockwise ? this.piece.turns : turns];
    const sign = clockwise ? 1 : -1;
    kicks.some(([dx, dy], kick) => this.tryMove({ ...this.moved(sign * dx, sign * dy), turns }, kick));
  }

  isDue() {
    const { lockDelay } = this.options;
    return (
      this.piece && this.resting && lockDelay !== 'infinite' && (this.moves >= 15 || this.rested >= lockDelay)
    );
  }

  press(key) {
    if (this.endReason || this.down.includes(key)) return;
    if (key === 'rotate-180' && this.options.rotation === 'srs') return;
    this.down.push(key);
    if (key === 'left' || key === 'right') this.heldFor = 0;
    if (!this.piece) return;
    if (key === 'left' || key === 'right') this.tryMove(this.moved(this.direction, 0));
    if (key.startsWith('rotate')) this.turn({ 'rotate-cw': 1, 'rotate-180': 2, 'rotate-ccw': 3 }[key]);
    if (key === 'soft-drop') this.progress = 0;
    if (key === 'soft-drop' && !this.resting) this.fallOneRow(1);
    this.dropIfInstant();
    while (key === 'hard-drop' && !this.resting) this.fallOneRow(2);
    if (key === 'hard-drop' || (key !== 'hold' && this.isDue())) this.lock();
    if (key === 'hold' && !this.held) {
      const incoming = this.hold ?? this.queue.take();
      Object.assign(this, { hold: this.piece.type, held: true });
      this.spawn(incoming);
    }
  }

  release(key) {
    const before = this.direction;
    this.down = this.down.filter((other) => other !== key);
    if (this.direction !== before) this.heldFor = 0;
  }

  slide(key) {
    if (!this.piece) return;
    if (key === 'soft-drop') while (!this.resting) this.fallOneRow(1);
    else while (this.tryMove(this.moved(key === 'left' ? -1 : 1, 0)) && !this.isDue());
    if (this.isDue()) this.lock();
  }

  tap(key) {
    this.press(key);
    this.release(key);
  }

  receiveGarbage(rows) {
    if (!this.endReason && rows > 0) this.waiting.push(...Array(rows).fill(this.holes.int(10)));
  }

  advance(ms) {
    for (let left = ms; left > 0 && !this.endReason; left--) {
      this.tick();
      if (++this.time === this.goal.timeMs) this.end('time');
    }
  }

  tick() {
    const { das, arr, gravity, softDropFactor } = this.options;
    const pastDas = ++this.heldFor - (das || 1);
    if (!this.piece) {
      if (--this.delay === 0) this.spawn(this.queue.take());
      return;
    }
    const soft = this.down.includes('soft-drop');
    if (this.resting) this.rested++;
    else if (gravity === 'level') this.progress += soft ? softDropFactor : 1;
    else this.progress += soft ? softDropFactor * Math.max(gravity, 1) * 1000 : gravity * 1000;
    if (this.direction && pastDas >= 0 && (arr === 0 || pastDas % arr === 0)) {
      while (this.tryMove(this.moved(this.direction, 0)) && arr === 0 && !this.isDue());
    }
    const interval = gravity === 'level' ? (SPEEDS[this.level - 1] ?? 0) : 1e6;
    while (!this.resting && this.progress >= interval) {
      this.progress -= interval;
      this.fallOneRow(soft ? 1 : 0);
    }
    if (this.isDue()) this.lock();
  }

  judgeSpin() {
    const { type, turns, left, top } = this.piece;
    // Clockwise from the top left, so that the front ones are `turns` and the next.
    const corners = [0, 1, 2, 3].map(
      (i) => !this.isFree({ x: left + [0, 2, 2, 0][i], y: top - [0, 0, 2, 2][i] }),
    );
    const isStuck = [this.moved(-1, 0), this.moved(1, 0), this.moved(0, 1)].every(
      (piece) => !this.fits(piece),
    );
    if (!'TO'.includes(type) && this.kick !== null && isStuck) {
      return { 't-spins': 'none', 'all-mini': 'mini', 'all-spin': 'full' }[this.options.spins];
    }
    if (type !== 'T' || this.kick === null || corners.filter(Boolean).length < 3) return 'none';
    return (corners[turns] && corners[(turns + 1) % 4]) || this.kick === 4 ? 'full' : 'mini';
  }

  lock() {
    const { cells, options } = this;
    this.spin = this.judgeSpin();
    for (const { x, y } of cells) this.rows[y][x] = this.piece.type;
    this.garbageCleared += this.rows.filter((row) => this.risen.has(row) && !row.includes(null)).length;
    this.rows = this.rows.filter((row) => row.includes(null));
    const lines = 40 - this.rows.length;
    while (this.rows.length < 40) this.rows.push(Array(10).fill(null));
    this.award(lines);
    Object.assign(this, { piece: null, held: false, piecesPlaced: this.piecesPlaced + 1 });

    if (cells.every(({ y }) => y >= 20)) return this.end('lock-out');
    if ((options.mode === 'cheese' ? this.garbageCleared : this.lines) >= (this.goal.lines ?? Infinity))
      return this.end('lines');
    for (const hole of lines === 0 ? this.waiting.splice(0, options.garbageCap) : []) this.raise(hole);
    if (lines === 0 || this.risen.size === this.garbageCleared) this.addCheese();
    this.delay = options.entryDelay + (lines > 0 ? options.clearDelay : 0);
    if (this.delay === 0 && !this.endReason) this.spawn(this.queue.take());
  }

  award(lines) {
    let [points, attack] = AWARDS[this.spin + lines];
    if (lines > 0) {
      const difficult = lines === 4 || this.spin !== 'none';
      const chained = difficult && this.backToBack;
      if (chained) [points, attack] = [points * 1.5, attack + 1];
      points += 50 * this.combo;
      attack += [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4][this.combo] ?? 5;
      if (!this.rows.flat().some(Boolean)) {
        points += [800, 1200, 1800, chained ? 3200 : 2000][lines - 1];
        attack += 10;
      }
      this.backToBack = difficult;
    }
    this.combo = lines > 0 ? this.combo + 1 : 0;
    this.score += points * this.level;
    this.lines += lines;
    this.attack += attack;
    this.sent += attack - this.waiting.splice(0, attack).length;
  }
}
