import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, inject, vi } from 'vitest';
import { sha256 } from '../../main/engine/checksum.ts';
import { trainModel } from '../../main/service/training/train.ts';
import { openWorkspace } from '../../main/store/workspace.ts';
import { scratchFolder } from './texts.ts';
import { CORPUS_PATH, GIVEN_RECIPE, TEXTS } from './tiny-model.ts';
import { scratchWorkspace } from './workspace.ts';

export { scratchWorkspace };

export const TRAINING = { name: 'tiny', corpora: [CORPUS_PATH], dev: CORPUS_PATH, recipe: GIVEN_RECIPE, threads: 1 };

/** The tiny corpus's sentences, and again with a name that it lacks in the place of 他. */
export const STORY = [
  ...TEXTS,
  ...TEXTS.filter((text) => text.includes('他')).map((text) => text.replace('他', '阿苇')),
]
  .flatMap((text) => [text, text])
  .join('\n');

export async function drain<Event>(events: AsyncIterable<Event>) {
  const all: Event[] = [];
  for await (const event of events) all.push(event);
  return all;
}

/** The first test file to need `tiny` trains it for the whole run. If two do so at once, one's copy goes unused. */
async function trainOnce(original: string) {
  if (existsSync(original)) return;
  const workspace = openWorkspace(mkdtempSync(`${original}-`));
  await drain(trainModel(workspace, TRAINING));
  workspace.close();
  try {
    renameSync(workspace.folder, original);
  } catch (error) {
    if (!existsSync(original)) throw error;
  }
}

/** The result gives a test a workspace that has the model `tiny`, and a story. */
export function useTinyWorkspace() {
  // With jieba's dictionary cut short (tiny-jieba.ts), the same recipe gives another model.
  const original = join(inject('sharedFolder'), vi.isMockFunction(readFile) ? 'tiny-few-words' : 'tiny');
  beforeAll(() => trainOnce(original));
  return () => {
    const workspace = scratchWorkspace();
    cpSync(original, workspace.folder, { recursive: true });
    const story = join(scratchFolder(), '故事.txt');
    writeFileSync(story, STORY);
    return { workspace, story };
  };
}

/** Every file under a folder, with a digest of its content. */
export function snapshot(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length), sha256(readFileSync(path))]));
}
