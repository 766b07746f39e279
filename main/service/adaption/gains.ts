// Shows what an adaption gained, with no gold text: the commonest learned words that the base model cut wrongly.
import type { Gain } from '../../contract/results.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import type { Tagging } from '../../engine/text/tokens.ts';
import { type AdaptionRun, selectRunSentences } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { markDifferences } from '../evaluation/differences.ts';
import { learnedWords, openTagger, pinnedName } from '../models/models.ts';

const [WORDS_TRIED, SENTENCES_TRIED, GAINS_KEPT] = [60, 4, 20];
/** A sentence of about this length can be taken in at a glance. */
const HANDY_LENGTH = 14;

export async function findGains(workspace: Workspace, run: AdaptionRun, options: RuntimeOptions): Promise<Gain[]> {
  const awkwardness = (text: string): number => Math.abs(text.length - HANDY_LENGTH);
  const texts = [...new Set(selectRunSentences(workspace.reader, run.id).map(({ text }) => text))].sort(
    (a, b) => awkwardness(a) - awkwardness(b),
  );
  const trials = learnedWords(workspace, run.name)
    .slice(0, WORDS_TRIED)
    .flatMap((learned) =>
      texts
        .filter((text) => text.includes(learned.word))
        .slice(0, SENTENCES_TRIED)
        .map((text) => ({ ...learned, text })),
    );

  const readings: Tagging[][] = [];
  for (const model of [pinnedName(run.base, run.baseChecksum), run.name]) {
    const tagger = await openTagger(workspace, { ...options, model, characters: trials.length * HANDY_LENGTH });
    readings.push(await tagger.tag(trials.map(({ text }) => text)).finally(() => tagger.close()));
  }

  const gains = new Map<string, Gain>();
  const shown = new Set<string>();
  trials.forEach(({ word, tag, count, text }, i) => {
    const tokens = readings.map((taggings) => taggings[i].tokens);
    const [was, is] = tokens.map((words) => words.some((token) => token.word === word));
    if (was || !is || gains.has(word) || shown.has(text)) return;
    const [before, after] = markDifferences(tokens, 'sameWords');
    gains.set(word, { word, tag, count, before, after });
    shown.add(text);
  });
  return [...gains.values()].slice(0, GAINS_KEPT);
}
