export { SETTING_NAMES } from '../engine/errors/setting-names.ts';

const LONGEST = 40;

/** A name for a new model: a book's or a file's, less what a folder's name can't hold, and numbered if it is taken. */
export function freeName(source: string, others: string[]): string {
  const words = source.match(/[\p{L}\p{N}_-]+/gu) ?? ['model'];
  const wanted = [...words.join(' ')].slice(0, LONGEST).join('').trim();
  const taken = new Set(others.map((name) => name.toLowerCase()));
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? wanted : `${wanted} ${copy}`;
    if (!taken.has(name.toLowerCase())) return name;
  }
}
