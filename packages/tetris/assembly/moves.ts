import { Field, VISIBLE_HEIGHT } from './field';
import { FULL_SPINNABLE, LAST_KICKED, PLANE_BYTES, RESTING, Rows, SPINNABLE, TURNED } from './planes';
import { hasSpins, reach, span } from './reach';
import { FULL_SPIN, MINI_SPIN, Move, NO_SPIN, Shape } from './shapes';

/** Room for a list of moves. No two resting places are one above the other, so there are under 4 * 10 * 20. */
export const LIST_BYTES: i32 = 800 * 4;
export const LOW_SPAWN_Y: i32 = VISIBLE_HEIGHT - 1;

function spinAt(at: usize, bit: u64): i32 {
  if ((load<u64>(at, SPINNABLE) & load<u64>(at, TURNED) & bit) === 0) return NO_SPIN;
  return ((load<u64>(at, FULL_SPINNABLE) | load<u64>(at, LAST_KICKED)) & bit) !== 0 ? FULL_SPIN : MINI_SPIN;
}

/** Writes a piece's placements at `list`, and returns where they end. */
export function listMoves(field: Field, type: i32, spawnY: i32, wantsSpins: bool, list: usize): usize {
  reach(field, type, spawnY, wantsSpins);
  let end = list;
  for (let orientation = 0; orientation < Shape.distinct(type); orientation++) {
    for (let y = 0; y < span >> 1; y += 4) {
      const at = <usize>(orientation * PLANE_BYTES + (y << 1));
      for (let places = load<u64>(at, RESTING); places !== 0; places &= places - 1) {
        // A bit's index is x + 16 * rows, as in a move.
        const move = Move.of(type, orientation, 0, y) + <i32>ctz(places);
        store<i32>(end, hasSpins ? Move.withSpin(move, spinAt(at, places & -places)) : move);
        end += 4;
      }
    }
  }
  return end;
}

/** The same for a piece that spawns as in a game: above the view, and then a row lower if it can. */
export function listGameMoves(field: Field, type: i32, list: usize): usize {
  const shape = Shape.of(type, 0);
  const cells = shape.rows << (4 - shape.centreX);
  if ((load<u64>(field.address(VISIBLE_HEIGHT)) & cells) !== 0) return list;
  const canFall = (load<u64>(field.address(LOW_SPAWN_Y)) & cells) === 0;
  return listMoves(field, type, canFall ? LOW_SPAWN_Y : VISIBLE_HEIGHT, true, list);
}

export function countMoves(field: Field, type: i32, spawnY: i32): i32 {
  reach(field, type, spawnY, false);
  let counts = Rows.none();
  for (let plane = 0; plane < Shape.distinct(type) * PLANE_BYTES; plane += PLANE_BYTES) {
    for (let at = plane; at < plane + span; at += 16) {
      counts = i8x16.add(counts, i8x16.popcnt(v128.load(at, RESTING)));
    }
  }
  const sums = i16x8.extadd_pairwise_i8x16_u(counts);
  return <i32>(((i64x2.extract_lane(sums, 0) + i64x2.extract_lane(sums, 1)) * 0x0001_0001_0001_0001) >>> 48);
}
