// What made an export: enough to repeat it, and to say so in a paper.
import type { Wording } from '../errors/problem.ts';

/** The keys are those that the exported files show. */
export interface Provenance {
  version: string;
  source: string;
  source_sha256: string;
  encoding: string;
  /** The spans left out, as `0-5584 9100-9420`, or `none`. */
  excluded: string;
  model: string;
  model_sha256: string;
  /** Only if it is another system than the shipped kind: the settings that make it so. */
  model_variant?: string;
  /** The model that this one was adapted from, or `none`. */
  base_model: string;
  adaption_method: string;
  seed: number;
  domain: string;
  /** Where the model ran, and in what arithmetic. Another of either may read a few words differently. */
  device: string;
  precision: string;
  /** A file's name, `workspace`, or `none`. */
  dictionary: string;
  dictionary_entries: number;
  /** Of the entries and the rejected words, or `none`. */
  dictionary_sha256: string;
  rejected_words: number;
  /** How many words were corrected by hand, outside the spans left out. */
  corrections: number;
}

export const NONE = 'none';
export const WORKSPACE = 'workspace';
export const PROVENANCE_SUFFIX = '.provenance.json';

const CITATION =
  'Jiang, P., Long, D., Sun, Y., Zhang, M., Xu, G. and Xie, P. (2021). A Fine-Grained Domain Adaption Model for ' +
  'Joint Word Segmentation and POS Tagging. Proceedings of EMNLP 2021.';

/** As attributes, under names that no column of the user's can take. */
export function provenanceAttributes(provenance: Provenance): [name: string, value: string][] {
  return Object.entries(provenance).map(([key, value]) => [`jianjin_${key}`, String(value)]);
}

export function methodParagraph(provenance: Provenance): Wording {
  return { en: `${inEnglish(provenance)}\n\n${CITATION}`, zh: `${inChinese(provenance)}\n\n${CITATION}` };
}

const onlySegments = (p: Provenance): boolean => !!p.model_variant?.startsWith('task=segmentation');

function inEnglish(p: Provenance): string {
  const adapted =
    p.base_model === NONE
      ? ''
      : `, adapted from "${p.base_model}" on unlabelled text by the "${p.adaption_method}" method`;
  const excluded = p.excluded === NONE ? 'No passage was' : `The passages at code points ${p.excluded} were`;
  const file = p.dictionary === WORKSPACE ? '' : `${p.dictionary}, `;
  const dictionary =
    p.dictionary === NONE ? NONE : `${file}${p.dictionary_entries} ${p.dictionary_entries === 1 ? 'entry' : 'entries'}`;
  const rejected = p.rejected_words > 0 ? `; learned words rejected: ${p.rejected_words}` : '';
  const digest = p.dictionary_sha256 === NONE ? '' : ` (SHA-256 ${p.dictionary_sha256})`;
  return [
    `The text (${p.source}, SHA-256 ${p.source_sha256}) was segmented${onlySegments(p) ? '' : ' and tagged for part of speech'} with`,
    `Jianjin ${p.version}, which follows Jiang et al. (2021).`,
    `The model was "${p.model}" (SHA-256 ${p.model_sha256}, seed ${p.seed})${adapted}, with domain type ${p.domain}.`,
    ...(p.model_variant ? [`It is a variant of Jianjin's usual model: ${p.model_variant}.`] : []),
    `${excluded} excluded. User dictionary: ${dictionary}${rejected}${digest}. Words corrected by hand: ${p.corrections}.`,
  ].join(' ');
}

function inChinese(p: Provenance): string {
  const adapted =
    p.base_model === NONE ? '' : `，由“${p.base_model}”在未标注文本上以“${p.adaption_method}”方法适应而得`;
  const excluded = p.excluded === NONE ? '未排除任何段落' : `排除了码位 ${p.excluded} 处的段落`;
  const file = p.dictionary === WORKSPACE ? '' : `${p.dictionary}，`;
  const dictionary = p.dictionary === NONE ? '无' : `${file}${p.dictionary_entries} 条`;
  const rejected = p.rejected_words > 0 ? `；否决了 ${p.rejected_words} 个学到的词` : '';
  const digest = p.dictionary_sha256 === NONE ? '' : `（SHA-256 ${p.dictionary_sha256}）`;
  return [
    `文本（${p.source}，SHA-256 ${p.source_sha256}）由渐进 Jianjin ${p.version} 分词${onlySegments(p) ? '' : '并标注词性'}，`,
    `其方法依据 Jiang 等（2021）。`,
    `所用模型为“${p.model}”（SHA-256 ${p.model_sha256}，随机种子 ${p.seed}）${adapted}，领域类型为 ${p.domain}。`,
    p.model_variant ? `该模型是渐进常规模型的变体：${p.model_variant}。` : '',
    `${excluded}。用户词典：${dictionary}${rejected}${digest}。人工校正：${p.corrections} 个词。`,
  ].join('');
}
