// `train` fits discovery's weights to its one dev file. For a shipped pack they are fitted to several.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type DiscoveryWeights, PRIOR } from '../../engine/discovery/evidence.ts';
import { fitWeights, type Judged, judgeRepeats, logLoss } from '../../engine/discovery/fitting.ts';
import { readCorpus } from '../../engine/formats/corpus.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import type { Model } from '../../engine/tagging/tagger.ts';
import type { Vocabulary } from '../../engine/text/vocabulary.ts';

export interface DevFile {
  gold: string;
  /** The whole text, where there is more of it than the gold. */
  raw?: string;
  /** Small files count more. */
  weight?: number;
}

/** Prints each file's log loss under the prior, and under weights fitted to the other files. */
export async function fitDiscovery(
  data: string,
  files: DevFile[],
  model: Model,
  vocabulary: Vocabulary,
  options: RuntimeOptions,
): Promise<DiscoveryWeights> {
  const byFile: Judged[][] = [];
  for (const { gold, raw, weight = 1 } of files) {
    const texts = {
      gold: await readCorpus(join(data, gold), {}),
      raw: raw ? readFileSync(join(data, raw), 'utf8').split('\n') : undefined,
    };
    const judged = await judgeRepeats(texts, model, vocabulary, options);
    byFile.push(judged.map((each) => ({ ...each, importance: weight * each.importance })));
  }
  console.table(
    byFile.map((judged, i) => ({
      file: files[i].gold,
      strings: judged.length,
      prior: logLoss(judged, PRIOR).toFixed(3),
      heldOut: logLoss(judged, fitWeights(byFile.toSpliced(i, 1).flat())).toFixed(3),
    })),
  );
  return fitWeights(byFile.flat());
}
