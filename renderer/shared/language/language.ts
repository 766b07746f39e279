import type { Language } from '../../../main/contract/host.ts';
import type { Wording } from '../../../main/contract/problem.ts';
import { Remembered } from '../state/remembered.svelte.ts';

export const language = new Remembered<Language>('language', navigator.language.startsWith('zh') ? 'zh' : 'en');

export function locale(): string {
  return language.value === 'zh' ? 'zh-Hans' : 'en';
}

export function say(wording: Wording): string {
  return wording[language.value];
}

type MessageEntry = Wording | ((...details: never[]) => Wording);
type Messages<Entries> = {
  readonly [Key in keyof Entries]: Entries[Key] extends (...details: infer Details) => Wording
    ? (...details: Details) => string
    : string;
};

/** Turns a table of wordings into messages that follow the chosen language. */
export function messages<Entries extends Record<string, MessageEntry>>(entries: Entries): Messages<Entries> {
  const table = {};
  for (const [key, entry] of Object.entries(entries)) {
    const get =
      typeof entry === 'function'
        ? () =>
            (...details: never[]) =>
              say(entry(...details))
        : () => say(entry);
    Object.defineProperty(table, key, { get });
  }
  return table as Messages<Entries>;
}
