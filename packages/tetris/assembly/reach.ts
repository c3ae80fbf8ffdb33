// The move generator. It floods sets of positions, eight rows at a time, and stops as soon as every resting
// place is reached: most by a straight drop, some by sliding, and few by turning.

import { Field, FULL_ROW, HEIGHT } from './field';
import {
  FREE,
  FULL_SPINNABLE,
  LAST_KICKED,
  MAX_KICK,
  PLANE_BYTES,
  REACHED,
  RESTING,
  Rows,
  SPINNABLE,
  TRIED,
  TURNED,
} from './planes';
import {
  FULL_SPIN,
  HALF_TURN_TESTS,
  immobileSpin,
  KICK_TESTS,
  NO_SPIN,
  O,
  Offset,
  Shape,
  T,
  turnCount,
} from './shapes';

const SPAWN_X: i32 = 4;
/** The third way to turn. */
const HALF_TURN: i32 = 2;
/** Over a stack no higher than this, a new piece can get above any column in any orientation. */
const OPEN_SKY_HEIGHT: i32 = 16;

/** How many bytes of each plane are in use. */
export let span: i32 = 0;
/** Whether SPINNABLE, FULL_SPINNABLE, TURNED and LAST_KICKED were filled. */
export let hasSpins: bool = false;
let lastKickCounts: bool = false;

class Reach {
  @inline static inside(shape: Shape): v128 {
    return i16x8.splat(<i16>(FULL_ROW >> (<i32>shape.width - 1)));
  }

  @inline static blockedBy(rows: usize, cell: u64): v128 {
    return i16x8.shr_u(v128.load(rows + Offset.rowBytes(cell)), Offset.columns(cell));
  }

  @inline static findFree(field: Field, shape: Shape, plane: usize): void {
    const inside = Reach.inside(shape);
    const cells = shape.cells();
    let below = Rows.none();
    let at = 0;
    do {
      const rows = field.address(0) + at;
      const blocked = v128.or(
        v128.or(Reach.blockedBy(rows, cells), Reach.blockedBy(rows, cells >> 16)),
        v128.or(Reach.blockedBy(rows, cells >> 32), Reach.blockedBy(rows, cells >> 48)),
      );
      const free = v128.andnot(inside, blocked);
      v128.store(plane + at, free, FREE);
      v128.store(plane + at, v128.andnot(free, Rows.up(free, below)), RESTING);
      below = free;
      at += 16;
    } while (at < span);
    v128.store(plane + at, at === HEIGHT * 2 ? Rows.none() : inside, FREE);
  }

  /** Reaches all that lies under open sky. Returns the resting places that are left, folded into one vector. */
  @inline static drop(plane: usize): v128 {
    let shadow = Rows.none();
    let missed = Rows.none();
    for (let at = span - 16; at >= 0; at -= 16) {
      const above = v128.shuffle<u16>(shadow, shadow, 0, 0, 0, 0, 0, 0, 0, 0);
      shadow = Rows.shadow(v128.not(v128.load(plane + at, FREE)), above);
      v128.store(plane + at, v128.not(shadow), REACHED);
      missed = v128.or(missed, v128.and(shadow, v128.load(plane + at, RESTING)));
    }
    return missed;
  }

  /** Reaches all that shifts and falls lead to. `cells` is the plane of the first orientation with these cells. */
  @inline static slide(plane: usize, cells: usize): void {
    let above = Rows.none();
    for (let at = span - 16; at >= 0; at -= 16) {
      const free = v128.load(cells + at, FREE);
      let reached = v128.load(plane + at, REACHED);
      let before: v128;
      do {
        before = Reach.step(reached, above, free);
        reached = Reach.step(before, above, free);
      } while (v128.any_true(v128.xor(reached, before)));
      v128.store(plane + at, reached, REACHED);
      above = reached;
    }
  }

  @inline static step(reached: v128, above: v128, free: v128): v128 {
    const beside = v128.or(i16x8.shl(reached, 1), i16x8.shr_u(reached, 1));
    return v128.and(free, v128.or(v128.or(reached, Rows.down(reached, above)), beside));
  }

  /** Whether turning the positions `from`, which lie `at` bytes up, reaches anything new. Most turns do not. */
  @inline static gains(from: v128, at: i32, shape: Shape, way: i32, plane: usize, cells: usize): bool {
    // From the last test to the first: a test decides where it fits, and elsewhere the later ones do.
    const firstKick = way * KICK_TESTS;
    const kicks = shape.kicks(firstKick);
    let gained = Rows.none();
    if (way === HALF_TURN) gained = Reach.decide(gained, at, shape.kicks(firstKick + 5), plane, cells);
    gained = Reach.decide(gained, at, shape.kicks(firstKick + 4), plane, cells);
    gained = Reach.decide(gained, at, kicks >> 48, plane, cells);
    gained = Reach.decide(gained, at, kicks >> 32, plane, cells);
    gained = Reach.decide(gained, at, kicks >> 16, plane, cells);
    gained = Reach.decide(gained, at, kicks, plane, cells);
    return v128.any_true(v128.and(gained, i16x8.shl(from, MAX_KICK)));
  }

  /** Works MAX_KICK columns to the right, so that every shift is to the same side. */
  @inline static decide(later: v128, at: i32, kick: u64, plane: usize, cells: usize): v128 {
    const shift = MAX_KICK - Offset.columns(kick);
    const to = at + Offset.rowBytes(kick);
    const fits = i16x8.shl(v128.load(FREE + cells + to), shift);
    return v128.bitselect(v128.not(i16x8.shl(v128.load(REACHED + plane + to), shift)), later, fits);
  }

  @inline static turn(from: v128, at: i32, shape: Shape, way: i32, plane: usize, cells: usize): void {
    let waiting = from;
    const tests = way === HALF_TURN ? HALF_TURN_TESTS : KICK_TESTS;
    for (let test = 0; test < tests; test++) {
      const kick = shape.kicks(way * KICK_TESTS + test);
      const dx = Offset.columns(kick);
      const to = at + Offset.rowBytes(kick);
      const moved = v128.and(Rows.sideways(waiting, dx), v128.load(FREE + cells + to));
      Rows.add(REACHED + plane + to, moved);
      if (hasSpins) {
        Rows.add(TURNED + cells + to, moved);
        if (test === KICK_TESTS - 1 && way !== HALF_TURN && lastKickCounts)
          Rows.add(LAST_KICKED + plane + to, moved);
      }
      waiting = v128.xor(waiting, Rows.sideways(moved, -dx));
    }
  }

  /** `twin` is the distance to the plane of the other orientation with the same cells, or 0. */
  @inline static missesAny(distinct: i32, twin: usize): bool {
    let missed = Rows.none();
    for (let plane: usize = 0; plane < <usize>(distinct * PLANE_BYTES); plane += PLANE_BYTES) {
      for (let at = plane; at < plane + span; at += 16) {
        const reached = v128.or(v128.load(at, REACHED), v128.load(at + twin, REACHED));
        missed = v128.or(missed, v128.andnot(v128.load(at, RESTING), reached));
      }
    }
    return v128.any_true(missed);
  }

  /** With the walls, and moved so that bit x is the cell to the left of column x + dx. */
  @inline static walled(rows: v128, dx: i32): v128 {
    return i16x8.shr_u(v128.or(i16x8.shl(rows, 1), i16x8.splat(0x801)), dx);
  }
}

/** Returns whether a T could rest anywhere with three corners filled. */
function findCorners(field: Field): bool {
  let any = Rows.none();
  for (let orientation = 0; orientation < 4; orientation++) {
    const shape = Shape.of(T, orientation);
    for (let y = 0; y < span >> 1; y += 8) {
      const at = <usize>(orientation * PLANE_BYTES + (y << 1));
      const lowLeft = Reach.walled(field.eightRows(y + shape.centreY - 1), shape.centreX);
      const highLeft = Reach.walled(field.eightRows(y + shape.centreY + 1), shape.centreX);
      const lowRight = i16x8.shr_u(lowLeft, 2);
      const highRight = i16x8.shr_u(highLeft, 2);
      const low = v128.and(lowLeft, lowRight);
      const high = v128.and(highLeft, highRight);
      const three = v128.or(
        v128.and(low, v128.or(highLeft, highRight)),
        v128.and(high, v128.or(lowLeft, lowRight)),
      );
      let front = high;
      if (orientation === 1) front = v128.and(lowRight, highRight);
      else if (orientation === 2) front = low;
      else if (orientation === 3) front = v128.and(lowLeft, highLeft);
      const cornered = v128.and(three, v128.load(at, RESTING));
      v128.store(at, cornered, SPINNABLE);
      v128.store(at, front, FULL_SPINNABLE);
      v128.store(at, Rows.none(), TURNED);
      v128.store(at, Rows.none(), LAST_KICKED);
      any = v128.or(any, cornered);
    }
  }
  return v128.any_true(any);
}

/** Returns whether a piece could rest anywhere with no room to move left, right or up. */
function findImmobile(distinct: i32): bool {
  const full = i16x8.splat(immobileSpin === FULL_SPIN ? -1 : 0);
  let any = Rows.none();
  for (let plane = 0; plane < distinct * PLANE_BYTES; plane += PLANE_BYTES) {
    for (let at = plane; at < plane + span; at += 16) {
      const free = v128.load(at, FREE);
      const room = v128.or(v128.or(i16x8.shl(free, 1), i16x8.shr_u(free, 1)), v128.load(at + 2, FREE));
      const immobile = v128.andnot(v128.load(at, RESTING), room);
      v128.store(at, immobile, SPINNABLE);
      v128.store(at, full, FULL_SPINNABLE);
      v128.store(at, Rows.none(), TURNED);
      v128.store(at, Rows.none(), LAST_KICKED);
      any = v128.or(any, immobile);
    }
  }
  return v128.any_true(any);
}

function findSpins(field: Field, type: i32): bool {
  lastKickCounts = type === T;
  if (type === T) return findCorners(field);
  return immobileSpin !== NO_SPIN && type !== O && findImmobile(Shape.distinct(type));
}

function startAtSpawn(type: i32, spawnY: i32): void {
  for (let plane = 0; plane < 4 * PLANE_BYTES; plane += PLANE_BYTES) {
    for (let at = plane; at < plane + span; at += 16) v128.store(at, Rows.none(), REACHED);
  }
  const x = SPAWN_X - <i32>Shape.of(type, 0).centreX;
  store<u16>(spawnY << 1, <i32>load<u16>(spawnY << 1, FREE) & (1 << x), REACHED);
}

/** A bit for each orientation that is worth turning to: it fits somewhere that has not been reached. */
function openOrientations(distinct: i32): i32 {
  let open = 0;
  for (let orientation = 0; orientation < 4; orientation++) {
    const plane = orientation * PLANE_BYTES;
    const cells = (orientation & (distinct - 1)) * PLANE_BYTES;
    let left = Rows.none();
    for (let at = 0; at < span; at += 16) {
      left = v128.or(left, v128.andnot(v128.load(cells + at, FREE), v128.load(plane + at, REACHED)));
    }
    open |= (<i32>v128.any_true(left)) << orientation;
  }
  return open;
}

/** Turns and slides until nothing is missed, or nothing more can be reached. */
function explore(type: i32, distinct: i32, twin: usize): void {
  for (let plane = 0; plane < 4 * PLANE_BYTES; plane += PLANE_BYTES) {
    for (let at = plane; at < plane + span; at += 16) v128.store(at, Rows.none(), TRIED);
    // A kick above the span finds nothing new.
    v128.store(plane + span, i64x2.splat(-1), REACHED);
  }
  const open = hasSpins ? 0b1111 : openOrientations(distinct);
  let unsettled = 0b1111;
  for (let from = 0; unsettled !== 0; from = (from + 1) & 3) {
    if ((unsettled & (1 << from)) === 0) continue;
    unsettled ^= 1 << from;
    const shape = Shape.of(type, from);
    let grown = 0;
    for (let at = 0; at < span; at += 16) {
      const reached = v128.load(from * PLANE_BYTES + at, REACHED);
      const fresh = v128.andnot(reached, v128.load(from * PLANE_BYTES + at, TRIED));
      if (!v128.any_true(fresh)) continue;
      v128.store(from * PLANE_BYTES + at, reached, TRIED);
      for (let way = 0; way < turnCount; way++) {
        const to = (from + (way === HALF_TURN ? 2 : 1 + 2 * way)) & 3;
        if ((open & (1 << to)) === 0) continue;
        const cells = (to & (distinct - 1)) * PLANE_BYTES;
        const gains = Reach.gains(fresh, at, shape, way, to * PLANE_BYTES, cells);
        if (gains) grown |= 1 << to;
        if (gains || hasSpins) Reach.turn(fresh, at, shape, way, to * PLANE_BYTES, cells);
      }
    }
    if (grown === 0) continue;
    unsettled |= grown;
    for (; grown !== 0; grown &= grown - 1) {
      const to = ctz(grown);
      Reach.slide(to * PLANE_BYTES, (to & (distinct - 1)) * PLANE_BYTES);
    }
    if (!hasSpins && !Reach.missesAny(distinct, twin)) return;
  }
}

/** Leaves in RESTING the placements of a piece that starts with its centre on row `spawnY`. */
export function reach(field: Field, type: i32, spawnY: i32, wantsSpins: bool): void {
  const distinct = Shape.distinct(type);
  const hasSky = field.height <= OPEN_SKY_HEIGHT;
  // A turn that starts more than a row above the stack ends above it.
  span = hasSky ? ((field.height + 2 + 7) >> 3) << 4 : HEIGHT * 2;
  let missed = Rows.none();
  for (let orientation = 0; orientation < distinct; orientation++) {
    Reach.findFree(field, Shape.of(type, orientation), orientation * PLANE_BYTES);
    missed = v128.or(missed, Reach.drop(orientation * PLANE_BYTES));
  }
  hasSpins = wantsSpins && findSpins(field, type);
  if (hasSky && !hasSpins && !v128.any_true(missed)) return;

  if (!hasSky) startAtSpawn(type, spawnY);
  const end = <usize>(distinct * PLANE_BYTES);
  for (let plane: usize = 0; plane < end; plane += PLANE_BYTES) Reach.slide(plane, plane);
  if (!hasSpins && !Reach.missesAny(distinct, 0)) return;

  const twin: usize = distinct === 2 ? end : 0;
  if (twin !== 0 && hasSky) {
    for (let plane: usize = 0; plane < end; plane += PLANE_BYTES) {
      for (let at = plane; at < plane + span; at += 16)
        v128.store(at + twin, v128.load(at, REACHED), REACHED);
    }
  }
  if (type !== O) explore(type, distinct, twin);
  for (let plane: usize = 0; plane < end; plane += PLANE_BYTES) {
    for (let at = plane; at < plane + span; at += 16) {
      const reached = v128.or(v128.load(at, REACHED), v128.load(at + twin, REACHED));
      v128.store(at, v128.and(reached, v128.load(at, RESTING)), RESTING);
    }
  }
}
