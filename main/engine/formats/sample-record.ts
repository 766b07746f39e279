// A model's accuracy on a checked sample, as an export records it and as its method paragraph says it.
import type { Wording } from '../errors/problem.ts';

type Score = `${'cws' | 'pos'}_${'precision' | 'recall' | 'f1' | 'low' | 'high'}`;

/** Scores are in percent. `low` and `high` are the ends of F1's 95% interval. */
export interface SampleRecord extends Partial<Record<`sample_${Score}`, number>> {
  /** The book or subcorpus. */
  sample_of: string;
  sample_seed: number;
  /** Numbers of sentences: drawn, checked and scored, and checked but learned from. */
  sample_drawn: number;
  sample_scored: number;
  sample_learned: number;
  sample_words: number;
  /** Whether checks were made by correcting this model's output, and any other models whose output was. */
  sample_made_from_model: boolean;
  sample_made_from?: string;
  /** How many sentences two people checked independently, and the F1 of one against the other. */
  sample_checked_twice?: number;
  sample_agreement_cws?: number;
  sample_agreement_pos?: number;
}

const fixed = (value = 0): string => value.toFixed(1);

export function sampleSentences(record: Partial<SampleRecord>): Wording[] {
  if (record.sample_of === undefined) return [];
  const r = record as SampleRecord;
  return [draw(r), scores(r), bias(r), ...agreement(r)];
}

function draw({
  sample_of: name,
  sample_seed: seed,
  sample_drawn: drawn,
  sample_learned: learned,
  ...r
}: SampleRecord): Wording {
  const checked = r.sample_scored + learned;
  const [en, zh] = learned
    ? [`; the ${learned} that the model had learned from were not scored`, `；其中模型学过的 ${learned} 句不计分`]
    : ['', ''];
  return {
    en: `To measure accuracy, ${drawn} sentences were drawn at random from ${name} (seed ${seed}), and ${checked < drawn ? `${checked} of them ` : ''}checked by hand${en}.`,
    zh: `为评估准确率，从“${name}”中随机抽取 ${drawn} 句（随机种子 ${seed}），人工核对了${checked < drawn ? `其中 ${checked} 句` : '全部句子'}${zh}。`,
  };
}

function scores(r: SampleRecord): Wording {
  const score = (task: 'cws' | 'pos'): Wording => {
    const [precision, recall, f1, low, high] = (['precision', 'recall', 'f1', 'low', 'high'] as const).map((name) =>
      fixed(r[`sample_${task}_${name}`]),
    );
    return {
      en: `F1 ${f1} (95% interval ${low}–${high}; precision ${precision}, recall ${recall})`,
      zh: ` F1 为 ${f1}（95% 置信区间 ${low}–${high}；精确率 ${precision}，召回率 ${recall}）`,
    };
  };
  const [cws, pos] = [score('cws'), r.sample_pos_f1 === undefined ? undefined : score('pos')];
  return {
    en: `On ${r.sample_scored} sentences (${r.sample_words.toLocaleString('en')} words) the model, without the user dictionary and corrections, scored ${cws.en} on words${pos ? `, and ${pos.en} on words with their tags` : ''}. The intervals are from a bootstrap over sentences, and no narrower than Wilson's.`,
    zh: `在 ${r.sample_scored} 句（${r.sample_words} 词）上，模型本身（不含用户词典和人工校正）的分词${cws.zh}${pos ? `，分词与词性${pos.zh}` : ''}。置信区间由按句自助法（bootstrap）求得，且不窄于 Wilson 区间。`,
  };
}

function bias({ sample_made_from_model: ofThis, sample_made_from: others }: SampleRecord): Wording {
  if (!ofThis) {
    return {
      en: `The sample was made by correcting the output of another model (${others}), and so favours models that read as it does.`,
      zh: `样本是在另一模型（${others}）的输出上校正而成的，因此对与之相近的模型有利。`,
    };
  }
  return {
    en: `The sample was made by correcting this model's output${others ? ` and another's (${others})` : ''}, and so favours it.`,
    zh: `样本是在该模型${others ? `及另一模型（${others}）` : ''}的输出上校正而成的，因此对该模型有利。`,
  };
}

function agreement({
  sample_checked_twice: twice,
  sample_agreement_cws: cws,
  sample_agreement_pos: pos,
}: SampleRecord): Wording[] {
  if (!twice) return [];
  const [en, zh] = pos === undefined ? ['', ''] : [` and ${fixed(pos)} with tags`, `，分词与词性为 ${fixed(pos)}`];
  return [
    {
      en: `Two people checked ${twice} of the sentences independently, each starting from a model's output, and agreed with F1 ${fixed(cws)} on words${en}.`,
      zh: `其中 ${twice} 句由两人各自在模型的输出上独立核对，两人的一致率（F1）分词为 ${fixed(cws)}${zh}。`,
    },
  ];
}
