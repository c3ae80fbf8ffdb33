import { checkRules, perft } from '@gridgames/core/testing';
import { expect, test } from 'vitest';
import { Nim } from './nim';

test('perft counts no game that ended sooner', () => {
  // Four stones go as 1+3, 2+2 and 3+1, and in three moves as 1+1+1, 1+1+2, 1+2+1 and 2+1+1.
  expect([0, 1, 2, 3, 4, 5].map((depth) => perft(new Nim(4), depth))).toEqual([1, 3, 6, 4, 1, 0]);
});

test('checkRules passes a sound game', () => {
  expect(() => checkRules(new Nim(15))).not.toThrow();
});

const faults = {
  'changed the position': class extends Nim {
    play(take) {
      return Object.assign(this, super.play(take));
    }
  },
  'empty exactly when the game is over': class extends Nim {
    legalMoves() {
      return this.stones === 0 ? [1] : super.legalMoves();
    }
  },
  'play("1") must throw': class extends Nim {
    play(take) {
      return super.play(take === '1' ? 1 : take);
    }
  },
  'lists a move twice': class extends Nim {
    legalMoves() {
      return [...super.legalMoves(), ...super.legalMoves()];
    }
  },
  'but threw TypeError': class extends Nim {
    play(take) {
      return super.play(take.valueOf());
    }
  },
  'has not ended': class extends Nim {
    play(take) {
      return new this.constructor(this.stones, super.play(take).turn);
    }
  },
};

test.each(Object.entries(faults))('checkRules reports "%s", with the moves', (fault, Broken) => {
  const check = () => checkRules(new Broken(9));
  expect(check).toThrow(fault);
  expect(check).toThrow(/^After the moves \[[\d,]*\]/);
});
