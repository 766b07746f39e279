// Where two labels must be the same word, most ways of matching are doomed from the first label on: its word does not
// come again. A glance ahead tells so in a fraction of the time that following them takes.
import type { TaggedText, WordType } from '../tagged-text.ts';
import { ACCEPT, type State } from './automaton.ts';
import type { Condition } from './pattern.ts';

/** That the word which a state takes comes again. */
export class Recurrence {
  readonly #typeIds: Uint32Array;
  readonly #values: Int32Array;
  readonly #reach: number;

  constructor({ typeIds }: TaggedText, values: Int32Array, reach: number) {
    [this.#typeIds, this.#values, this.#reach] = [typeIds, values, reach];
  }

  /** `end` is that of the position's run. */
  holdsAt(position: number, end: number): boolean {
    const typeIds = this.#typeIds;
    const values = this.#values;
    const value = values[typeIds[position]];
    const to = Math.min(end, position + 1 + this.#reach);
    for (let at = position + 1; at < to; at++) if (values[typeIds[at]] === value) return true;
    return false;
  }
}

/** By state. One has it if its word stays in a slot, and every way on from it fills the other slot of a sameness. */
export function recurrencesOf(text: TaggedText, states: State[], conditions: Condition[]): (Recurrence | undefined)[] {
  const found = states.map((): Recurrence | undefined => undefined);
  for (const { slots, sameValue } of conditions) {
    if (!sameValue) continue;
    const values = numbered(text.types, sameValue);
    states.forEach((state, id) => {
      const own = slots.find((slot) => state.slots.includes(slot));
      const other = slots.find((slot) => !state.slots.includes(slot));
      if (own === undefined || other === undefined) return;
      const fills = (slot: number) => (next: number) => next !== ACCEPT && states[next].slots.includes(slot);
      const later = reachedFrom(states, state, () => false);
      if (later.some(fills(own)) || reachedFrom(states, state, fills(other)).includes(ACCEPT)) return;
      // States are numbered from the last, so only a loop leads to one that is not lower.
      const hasLoop = [id, ...later].some(
        (each) => each !== ACCEPT && states[each].follow.some((next) => next >= each),
      );
      found[id] = new Recurrence(text, values, hasLoop ? text.typeIds.length : later.length);
    });
  }
  return found;
}

/** The states after this one, as far as those that are `last`. */
function reachedFrom(states: State[], { follow }: State, isLast: (state: number) => boolean): number[] {
  const reached = new Set(follow);
  for (const state of reached) {
    if (state !== ACCEPT && !isLast(state)) for (const next of states[state].follow) reached.add(next);
  }
  return [...reached];
}

function numbered(types: WordType[], valueOf: (type: WordType) => string): Int32Array {
  const numbers = new Map<string, number>();
  return new Int32Array(
    types.map(valueOf).map((value) => numbers.get(value) ?? numbers.set(value, numbers.size + 1).size),
  );
}
