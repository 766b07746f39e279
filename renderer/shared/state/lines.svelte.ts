import { view } from './view.svelte.ts';

/** The search that another screen has sent the user to. Words takes it up once. */
export const wantedLines: { search?: string } = $state({});

/** Opens the concordance of a search in the open book. */
export function showInWords(search: string): void {
  wantedLines.search = search;
  view.show('words');
}
