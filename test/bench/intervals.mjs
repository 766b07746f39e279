// How often a sample's 95% interval holds the F1 of the whole gold file that it was drawn from.
// node test/bench/intervals.mjs MODEL GOLD...
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readCorpus } from '../../dist/main/engine/formats/corpus.js';
import { Random } from '../../dist/main/engine/random.js';
import { estimate } from '../../dist/main/engine/scoring/intervals.js';
import { evaluateModel } from '../../dist/main/service/evaluation/evaluate.js';
import { openWorkspace } from '../../dist/main/store/workspace.js';

const [SENTENCES, DRAWS] = [100, 1000];
const [model, ...files] = process.argv.slice(2);
const workspace = openWorkspace(mkdtempSync(join(tmpdir(), 'jianjin-intervals-')));

try {
  for (const file of files) {
    const evaluation = evaluateModel(workspace, await readCorpus(file), { model, threads: 1 });
    let step = await evaluation.next();
    while (!step.done) step = await evaluation.next();
    const { scores, tallies } = step.value;
    for (const task of ['cws', 'pos'].filter((each) => scores[each])) {
      const { f1 } = scores[task];
      // As in the app, no sentence is drawn twice.
      const intervals = Array.from(
        { length: DRAWS },
        (_, seed) => estimate(new Random(seed).shuffled(tallies[task]).slice(0, SENTENCES)).intervals.f1,
      );
      const held = intervals.filter(([low, high]) => low <= f1 && f1 <= high).length / DRAWS;
      const width = intervals.reduce((sum, [low, high]) => sum + high - low, 0) / DRAWS;
      const figures = `F1 ${f1}, held in ${(100 * held).toFixed(1)}%, mean width ${width.toFixed(2)}`;
      console.log(`${file} (${tallies[task].length} sentences), ${task}: ${figures}`);
      if (held < 0.9 || held > 0.99) process.exitCode = 1;
    }
  }
} finally {
  workspace.close();
  rmSync(workspace.folder, { recursive: true });
}
