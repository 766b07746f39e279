// Prints the F1 of the shipped models, unadapted, and of other taggers, for words / words with tags / persons.
//
//   npm run build:main && node test/bench/accuracy.mjs SHARED [--peers FOLDER] [--models NAME,...] [--threads N]
//
// SHARED has data/ and tools/score.mjs, and FOLDER is what peers/setup.sh filled. For pku-large, JIANJIN_HOME must name
// a workspace that has its encoder.
import { parseArgs } from 'node:util';
import { jianjin, row, scorerIn, tagWithPeer, useScratch } from './commands.mjs';

const PKU_FILES = [
  'target/zhuxian/tagged.test',
  'target/fanren/tagged.test',
  'fiction/ming-qing.dev',
  'fiction/web.dev',
  'target/medicine/test',
  'source/news.dev',
];
const UD_FILE = 'source/ud.test';
const PEERS = ['jieba', '@node-rs/jieba', 'spacy', 'pkuseg', 'thulac'];
const WITH_PKU_TAGS = /^(pku|pku-large|.*jieba|thulac)$/;

const text = { type: 'string' };
const {
  positionals: [shared],
  values,
} = parseArgs({ allowPositionals: true, options: { peers: text, models: text, threads: text } });
if (!shared) {
  console.error('Usage: accuracy.mjs SHARED [--peers FOLDER] [--models NAME,...] [--threads N]');
  process.exit(2);
}
const score = scorerIn(shared, useScratch());

function report(name, files, tag) {
  const cells = [...PKU_FILES, UD_FILE].map((file) => {
    if (!files.includes(file)) return '';
    const { cws, pos, persons } = score(file, tag);
    const sameTags = file === UD_FILE ? name === 'ud' : WITH_PKU_TAGS.test(name);
    const figures = sameTags ? [cws, pos, persons] : [cws];
    return figures.flatMap((figure) => figure?.toFixed(2) ?? []).join(' / ');
  });
  row(name, ...cells);
}

row('Tagger', ...PKU_FILES, UD_FILE);
for (const model of values.models?.split(',') ?? ['pku', 'pku-large', 'ud']) {
  const args = ['segment', '-', '--model', model, ...(values.threads ? ['--threads', values.threads] : [])];
  report(model, model === 'ud' ? [UD_FILE] : PKU_FILES, (raw) => jianjin(args, raw));
}
for (const peer of values.peers ? PEERS : [])
  report(peer, [...PKU_FILES, UD_FILE], (raw) => tagWithPeer(values.peers, peer, raw));
