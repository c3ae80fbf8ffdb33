// Which moves are tried, in what order, and how deeply. A move's surprise is minus the base-2 logarithm of its chance
// of being best, in parts of a bit.

import { hasNetwork } from './evaluation';
import { favourPatterns } from './heuristic';
import { Moves } from './moves';
import { BIT, favourLikelyMoves, normalize } from './network/index';
import { FOUR, THREE } from './patterns';

/** Depth is counted in parts of a ply, so that a move with few rivals can cost less than a whole one. */
export const PLY = 16;
const DEFENCE_COST = 9;
const THREE_COST = 12;
const FOUR_COST = 7;
/** What a move that is sure to be best saves of its cost. From two bits of surprise it saves nothing. */
const SURE_DISCOUNT = 7;

/** The most surprising move that is tried, and how much more so for each ply. */
const MAX_SURPRISE = 1000;
const SURPRISE_PER_PLY = 350;
/** It is less by so much for each unit that the moves tried fall short of alpha, up to a limit. */
const SURPRISE_PER_SHORTFALL = 2;
const MAX_NARROWING = 500;
/** Beyond this surprise, a later move is first tried less deeply: by so much a bit, and more for each 16 plies. */
const FREE_SURPRISE = 420;
const REDUCTION_PER_BIT = 4;
const REDUCTION_GROWTH = 4;

/** With the network, a move's priority is then minus its surprise. */
export function rankMoves(list: usize, end: usize): void {
  if (hasNetwork) {
    favourLikelyMoves(list, end);
    normalize(list, end);
  } else favourPatterns(list, end);
}

/** Without the network, a move's place in the order must tell. */
export function surpriseOf(item: usize, place: i32): i32 {
  return hasNetwork ? max(-Moves.ownPriority(item), 0) : 2 * BIT + (32 - clz(place)) * BIT;
}

export function maxSurpriseAt(depth: i32): i32 {
  return MAX_SURPRISE + (SURPRISE_PER_PLY * max(depth, 0)) / PLY;
}

/** Where the likeliest moves fall far short, an unlikely one seldom makes up for it. */
export function narrowingFor(shortfall: i32): i32 {
  return min(max(shortfall, 0) * SURPRISE_PER_SHORTFALL, MAX_NARROWING);
}

/** The depth that a move uses up, by the level of the pattern that it makes. */
export function costOf(level: i32, isDefence: bool, surprise: i32): i32 {
  const discount = (SURE_DISCOUNT * max(2 * BIT - surprise, 0)) / (2 * BIT);
  if (level >= FOUR) return FOUR_COST - discount;
  if (isDefence) return DEFENCE_COST - discount;
  return (level >= THREE ? THREE_COST : PLY) - discount;
}

export function reductionOf(surprise: i32, depth: i32): i32 {
  const span = 16 * PLY;
  const perBit = REDUCTION_PER_BIT * span + REDUCTION_GROWTH * max(depth, 0);
  return ((surprise - FREE_SURPRISE) * perBit) / (span * BIT);
}
