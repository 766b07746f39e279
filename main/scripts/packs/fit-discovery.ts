// `train` fits discovery to its one dev file. For `pku` it is fitted to the raw books, as its teacher labelled them.
import type { Knowledge } from '../../engine/discovery/candidates.ts';
import { type Cues, fitCues } from '../../engine/discovery/cues.ts';
import { fitForests, type GoldText } from '../../engine/discovery/fitting.ts';
import type { DiscoveryWeights } from '../../engine/packs/discovery-weights.ts';
import type { Tagger } from '../../engine/tagging/tagger.ts';
import { kindOfTag, TAG_OF_KIND } from '../../engine/text/name-kinds.ts';
import { overlap } from '../../engine/text/spans.ts';
import type { TaggedWord } from '../../engine/text/tokens.ts';
import { prepareSource } from '../../engine/training/source-corpus.ts';
import type { RawSentence } from './raw-text.ts';

/** Users bring stories and serials, and a count means more in a short one. So the books are cut into texts of these lengths, in turn. */
const LENGTHS = [8000, 30_000, 30_000, 15_000, 60_000, 30_000, 120_000, 300_000];
/** Of one kind of book. */
const MOST_CHARACTERS = 1_500_000;
/** A text's cues are learned from the texts of the other folds. */
const FOLDS = 3;

/** A name's kind is its mention's. In a text that has mentions, a name outside them all is a thing's. */
function withMentions(words: TaggedWord[], { text, mentions }: RawSentence): TaggedWord[] {
  let end = 0;
  return words.map(({ word, tag }) => {
    const start = text.indexOf(word, end);
    end = start + word.length;
    if (!kindOfTag(tag)) return { word, tag };
    const around = mentions.filter((mention) => overlap(mention, { start, end }));
    if (around.length === 0) return { word, tag: TAG_OF_KIND.thing };
    const exact = around.find((mention) => mention.start === start && mention.end === end);
    return { word, tag: exact ? TAG_OF_KIND[exact.kind] : tag };
  });
}

/** The sentences, in order, cut into texts, each with those of `labelled` that it has. */
export function goldTextsOf(sentences: RawSentence[], labelled: TaggedWord[][]): GoldText[] {
  const labels = new Map(labelled.map((words) => [words.map(({ word }) => word).join(''), words]));
  const isMarked = sentences.some(({ mentions }) => mentions.length > 0);
  const texts: Required<GoldText>[] = [];
  let [room, total] = [0, 0];
  for (const sentence of sentences) {
    if ((total += sentence.text.length) > MOST_CHARACTERS) break;
    if (room <= 0) room = LENGTHS[(texts.push({ raw: [], gold: [] }) - 1) % LENGTHS.length];
    room -= sentence.text.length;
    const { raw, gold } = texts[texts.length - 1];
    raw.push(sentence.text);
    const words = labels.get(sentence.text.replace(/\s/g, ''));
    if (words) gold.push(isMarked ? withMentions(words, sentence) : words);
  }
  return texts;
}

/** `corpora` teach the cues alone. `tagger` has not been trained on `texts`. */
export async function fitDiscovery(
  corpora: TaggedWord[][],
  texts: GoldText[],
  tagger: Pick<Tagger, 'read'>,
  knowledge: Knowledge,
): Promise<DiscoveryWeights> {
  const { tags } = knowledge.model;
  const all = [corpora, ...texts.map(({ gold }) => gold)].map((sentences) => ({ name: '', sentences }));
  const [always, ...byText] = prepareSource(all, tags).parts.map(({ examples }) => examples);
  const cuesWithout = (fold: number): Cues =>
    fitCues([always, ...byText.filter((_, i) => i % FOLDS !== fold)].flat(), tags);
  const folds = Array.from({ length: FOLDS }, (_, fold) => cuesWithout(fold));
  return { ...cuesWithout(-1), ...(await fitForests(texts, tagger, knowledge, (i) => folds[i % FOLDS])) };
}
