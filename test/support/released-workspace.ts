// A workspace as the first release (database version 7, pack format 1) left it, and what that release answered about
// it. Neither is ever made again. Its models are tiny, and learned from the model-labelled `tagged.txt`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { scratchFolder } from './texts.ts';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

export const RELEASED = JSON.parse(fixture('workspace-7.json').toString());

export function releasedWorkspace() {
  const folder = join(scratchFolder(), '工作区');
  for (const [name, bytes] of Object.entries(unzipSync(fixture('workspace-7.zip')))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** The exports and counts that `RELEASED` holds, as a connected service gives them now. */
export async function resultsOf({ api, handles, idle }) {
  const exports = [];
  for (const { bookId, model, domain } of RELEASED.exports) {
    const path = join(scratchFolder(), 'out.txt');
    const destination = handles.addDestination(path, 'file').handle;
    const output = { destination, format: 'tagged', separator: '_', byChapter: false, overwrite: false };
    await api.startExport({ bookId, model, domain, output });
    await idle();
    exports.push({ bookId, model, domain, text: readFileSync(path, 'utf8') });
  }
  const counts = [];
  for (const { model, domain, text } of RELEASED.counts) {
    await api.startIndexing({ model, domain, bookIds: [1, 2] });
    await idle();
    const question = { model, domain, text, eitherScript: false, unit: 'wordAndTag', only: '' };
    const { words, rows } = await api.frequencies({ ...question, offset: 0, limit: 100 });
    const lines = rows.map(({ word, tag, count }) => `${word}_${tag} ${count}`);
    counts.push({ model, domain, text, words, rows: lines.sort().join(', ') });
  }
  return { exports, counts };
}
