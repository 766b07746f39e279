// Tells a kept result from one that today's code would give. A version number would miss every change between releases.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sha256 } from './checksum.ts';
import { DEPENDENCIES } from './version.ts';

/** Each is a file, or a folder with all that is in it. */
export function checksumOfFiles(places: URL[]): string {
  const paths = places.flatMap((place) => (statSync(place).isFile() ? [fileURLToPath(place)] : filesIn(place)));
  return sha256(Buffer.concat(paths.sort().map((path) => readFileSync(path))));
}

/** Without source maps: the packed app has none, and shares its workspace with the command line. */
function filesIn(folder: URL): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.map'))
    .map(({ parentPath, name }) => join(parentPath, name));
}

/** Of these folders and modules of `main`, and the libraries' versions. They are read when it is first asked for. */
function checksumOfCode(names: string[]): () => string {
  const urls = names.map((name) => new URL(`../${name.replace(/\.ts$/, extname(import.meta.url))}`, import.meta.url));
  let checksum: string | undefined;
  return () => (checksum ??= sha256(JSON.stringify([checksumOfFiles(urls), DEPENDENCIES])));
}

const GRAPH = ['engine/network', 'engine/packs', 'engine/runtime'];
const TAGGING = [...GRAPH, 'engine/text', 'engine/tagging', 'service/models', 'service/corrections'];
const INDEXING = [
  'engine/counting/spelling.ts',
  'engine/counting/tagged-text.ts',
  'service/counts/indexing.ts',
  'store/word-blocks.ts',
  'store/word-index.ts',
];
const LEARNING = ['engine/random.ts', 'engine/training', 'engine/discovery', 'engine/adaption'];
const STAGES = ['engine/formats', 'engine/scoring', 'service/training', 'service/adaption', 'service/experiments'];

/** The code that decides a model's traced graph, its reading of a book, and the result of an experiment's stage. */
export const codeChecksum = {
  graph: checksumOfCode(GRAPH),
  tagging: checksumOfCode([...TAGGING, ...INDEXING]),
  stage: checksumOfCode([...TAGGING, ...LEARNING, ...STAGES, 'service/evaluation/evaluate.ts']),
};
