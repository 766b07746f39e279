import type { GoldInput } from '../../engine/experiments/plan.ts';
import type { Scoring } from '../../engine/experiments/results.ts';
import { readCorpus } from '../../engine/formats/corpus.ts';
import type { Pack } from '../../engine/packs/pack.ts';
import { countMatches, predict, sharesTags } from '../../engine/scoring/scores.ts';
import { classified } from '../../engine/text/tag-classes.ts';
import { inCaseOf } from '../../engine/text/tag-names.ts';
import type { SentenceTagger, TaggedWord } from '../../engine/text/tokens.ts';

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function readingsOf(gold: TaggedWord[][], tagger: SentenceTagger): Promise<TaggedWord[][]> {
  const readings: TaggedWord[][] = [];
  for await (const part of predict(gold, tagger)) readings.push(...part);
  return readings;
}

/** Scores a tagger as `evaluate` does, but a sentence at a time, and closes it. `pack` has its tags and vocabulary. */
export async function scoreTagger(
  tagger: SentenceTagger & { close(): Promise<void> },
  pack: Pack,
  { file, classes }: GoldInput,
): Promise<Scoring> {
  try {
    const { tags } = pack.manifest;
    const read = await readCorpus(file.path);
    const gold = classes ? read : inCaseOf(tags, read);
    await readingsOf(gold.slice(0, 1), tagger); // Compiling is no part of the speed.
    const [began, cpuBegan] = [performance.now(), cpuSeconds()];
    const readings = await readingsOf(gold, tagger);
    const [elapsed, cpuElapsed] = [(performance.now() - began) / 1000, cpuSeconds() - cpuBegan];

    const characters = gold.flat().reduce((sum, { word }) => sum + [...word].length, 0);
    const [wanted, found] = [gold, readings].map((sentences) => (classes ? classified(sentences, classes) : sentences));
    const classOfTags = Object.entries(classes ?? {}).filter(([, members]) =>
      members.some((tag) => tags.includes(tag)),
    );
    const vocabulary = pack.read('vocabulary');
    return {
      sentences: wanted.map((words, i) => countMatches(words, found[i], vocabulary)),
      withTags: sharesTags(wanted, classes ? classOfTags.map(([name]) => name) : tags),
      speed: characters / elapsed,
      cpuSpeed: characters / cpuElapsed,
    };
  } finally {
    await tagger.close();
  }
}
