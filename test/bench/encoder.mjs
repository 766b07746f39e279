// Checks that our encoder, with its adapters at zero, computes what Hugging Face transformers does with the same BERT.
//
//   npm run build:main && node test/bench/encoder.mjs BERT PEERS
//
// BERT is a folder with google-bert/bert-base-chinese, and PEERS the folder that peers/setup.sh filled.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { adapterLayout } from '../../dist/main/engine/network/adapters.js';
import { transform as encode } from '../../dist/main/engine/network/encoders/transformer.js';
import { Bert } from '../../dist/main/engine/packs/bert.js';
import { floats } from '../../dist/main/engine/runtime/arrays.js';
import { compile } from '../../dist/main/engine/runtime/compile.js';
import { Alphabet } from '../../dist/main/engine/tagging/alphabet.js';
import { layOut, pack } from '../../dist/main/engine/tagging/rows.js';
import { viewOf } from '../../dist/main/engine/text/view.js';
import { newModelOn } from '../../dist/main/engine/training/first-model.js';
import { readGeneralLexicon } from '../../dist/main/engine/training/general-lexicon.js';
import { defaultsOn, recipeSchema } from '../../dist/main/engine/training/recipe.js';
import { prepareSource } from '../../dist/main/engine/training/source-corpus.js';

/** The most by which any float32 output may differ. The outputs themselves are of the order of 1. */
const TOLERANCE = 1e-4;
/** They have no digits or letters, which BERT's tokeniser would join and ours reads one by one. */
const SENTENCES = [
  '好。',
  '渡口的雾还没有散，老船工已经把缆绳解开了。',
  '他回头问：今天过河的人多不多？',
  '中午以前，对岸来了一个背着书箱的年轻人，说是要到山里去找一位先生；老船工看了看天色，摇摇头，劝他明天再走。',
];

const [folder, peers] = process.argv.slice(2);
if (!peers) {
  console.error('Usage: encoder.mjs BERT PEERS');
  process.exit(2);
}
const script = fileURLToPath(new URL('peers/bert.py', import.meta.url));
const python = join(peers, 'python', 'transformers');
const theirs = JSON.parse(execFileSync(python, [script, folder, ...SENTENCES], { maxBuffer: 2 ** 26, stdio: 'pipe' }));
const expected = theirs.flatMap(({ states }) => states);

const bert = new Bert(folder);
const recipe = recipeSchema.parse(defaultsOn(bert.sizes));
const words = SENTENCES.map((sentence) => [...sentence].map((word) => ({ word, tag: '' })));
const source = prepareSource([{ name: 'sentences', sentences: words }]);
const { model, tokens } = newModelOn(bert, source, recipe, await readGeneralLexicon('words'));
const { architecture } = model;
const alphabet = new Alphabet(model.alphabet);
const encoded = SENTENCES.map((sentence) => ({
  indices: Int32Array.from(viewOf(sentence).symbols, (symbol) => alphabet.indexOf(symbol)),
  features: [],
}));

const ownRows = encoded.map((sentence) => layOut([[sentence]], sentence.indices.length + 2, 1));
deepStrictEqual(
  ownRows.map(({ symbols }) => Array.from(symbols.data, (index) => tokens[index])),
  theirs.map((sentence) => sentence.tokens),
);
const sharedRow = pack([encoded], expected.length / architecture.hidden, 1);

async function outputsOf(batches, options) {
  const adapters = floats([1, 2 * adapterLayout(architecture).reduce((sum, length) => sum + length)]);
  const program = await compile(
    (inputs) => ({ states: encode(inputs, architecture, inputs, inputs.adapters) }),
    batches[0],
    {
      ...options,
      constants: { ...model.weights, adapters },
    },
  );
  const outputs = [];
  for (const batch of batches) outputs.push((await program.run(batch)).states.data);
  await program.release();
  return outputs.flatMap((states) => [...states]);
}

const rootMeanSquare = (values) => Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0) / values.length);

console.log('| Graph | Precision | Largest difference | Relative error |');
for (const [graph, precision, batches] of [
  ['training', 'float32', [sharedRow]],
  ['tagging', 'float32', ownRows],
  ['tagging', 'int8', ownRows],
]) {
  const outputs = await outputsOf(batches, { precision, forwardOnly: graph === 'tagging' });
  const differences = expected.map((value, i) => Math.abs(value - outputs[i]));
  const largest = differences.reduce((most, difference) => Math.max(most, difference));
  const relative = rootMeanSquare(differences) / rootMeanSquare(expected);
  console.log(`| ${graph} | ${precision} | ${largest.toExponential(1)} | ${relative.toExponential(1)} |`);
  if (precision === 'float32' && !(largest <= TOLERANCE)) {
    console.error(`That is more than the tolerance, ${TOLERANCE}.`);
    process.exitCode = 1;
  }
}
