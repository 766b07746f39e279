// How a file builds on the one that it includes, and a system on the one that it is like.
import { experimentProblems } from '../errors/experiments.ts';
import { mapValues } from '../runtime/arrays.ts';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** Objects merge key by key, and any other value replaces. A null stays, to cancel what is inherited later too. */
export function merged(base: Fields, changes: Fields): Fields {
  const changed = mapValues(changes, (value, key) =>
    isFields(value) && isFields(base[key]) ? merged(base[key], value) : value,
  );
  return { ...base, ...changed };
}

export function withoutNulls(fields: Fields): Fields {
  const kept = Object.entries(fields).filter(([, value]) => value !== null);
  return Object.fromEntries(kept.map(([key, value]) => [key, isFields(value) ? withoutNulls(value) : value]));
}

/** Each system with all that it takes from the one that it is `like`. */
export function withLikenesses(experiment: string, systems: Record<string, Fields>): Record<string, Fields> {
  const whole = (name: string, heirs: string[]): Fields => {
    if (heirs.includes(name)) throw experimentProblems.circularDefinition(experiment, [...heirs, name]);
    if (!Object.hasOwn(systems, name)) throw experimentProblems.nameUndefined(experiment, 'systems', name);
    const { like, ...own } = systems[name];
    return like ? merged(whole(String(like), [...heirs, name]), own) : own;
  };
  return mapValues(systems, (_, name) => whole(name, []));
}
