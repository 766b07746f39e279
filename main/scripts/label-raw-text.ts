// Prints raw text as a teacher tags it, for `jianjin train --distil`: every Nth line of each file, less any line that
// quotes a dev file, a test file or a sample book.
//
//   node dist/main/scripts/label-raw-text.js DATA TEACHER WORD_WEIGHT NAME:N...
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Converter } from 'opencc-js/t2cn';
import { Tagger } from '../engine/tagging/tagger.ts';
import { loadModel, openPack } from '../service/models/models.ts';
import { openWorkspace } from '../store/workspace.ts';

const HELD_OUT = /^(target|books).*\.txt$|\.(dev|test)\.txt$/;
/** Two texts that share this many Chinese characters in a row share a passage. */
const RUN = 14;
const SENTENCE = /[^。．！？\s]+[。．！？]*[”’」』]*/g;
const AT_ONCE = 1000;

const [data, teacher, wordWeight, ...choices] = process.argv.slice(2);
const simplify = Converter({ from: 'tw', to: 'cn' });
const read = (file: string): string => readFileSync(join(data, file), 'utf8');

function* runsOf(text: string): Generator<string> {
  const characters = simplify(text.replace(/\P{Script=Han}/gu, ''));
  for (let i = 0; i + RUN <= characters.length; i++) yield characters.slice(i, i + RUN);
}

function sampleSentences(): string[] {
  const files = readdirSync(data, { recursive: true, encoding: 'utf8' }).filter((file) => HELD_OUT.test(file));
  const heldOut = new Set(files.flatMap((file) => [...runsOf(read(file))]));
  return choices
    .map((choice) => choice.split(':'))
    .flatMap(([name, step]) =>
      read(`raw/${name}.txt`)
        .split('\n')
        .filter((_, i) => (i + 1) % Number(step) === 0),
    )
    .filter((line) => ![...runsOf(line)].some((run) => heldOut.has(run)))
    .flatMap((line) => line.match(SENTENCE) ?? [])
    .filter((sentence) => /\p{Script=Han}/u.test(sentence) && !/[_\ufffd]/.test(sentence));
}

const sentences = sampleSentences();
const workspace = openWorkspace();
const model = { ...loadModel(workspace, openPack(workspace, teacher)), wordWeight: Number(wordWeight) };
const tagger = new Tagger(model, { threads: 1 }); // One process a core is the quickest.
for (let done = 0; done < sentences.length; done += AT_ONCE) {
  for (const { tokens } of await tagger.tag(sentences.slice(done, done + AT_ONCE))) {
    console.log(tokens.map(({ word, tag }) => `${word}_${tag}`).join(' '));
  }
}
await tagger.close();
