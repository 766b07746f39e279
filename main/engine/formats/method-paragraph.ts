// What made an export, as a paper's method section would say it.
import type { Wording } from '../errors/problem.ts';
import { NONE, type Provenance, WORKSPACE } from './provenance.ts';
import { sampleSentences } from './sample-record.ts';

const CITATION =
  'Jiang, P., Long, D., Sun, Y., Zhang, M., Xu, G. and Xie, P. (2021). A Fine-Grained Domain Adaption Model for ' +
  'Joint Word Segmentation and POS Tagging. Proceedings of EMNLP 2021.';

const METHODS: Record<string, Wording> = {
  standard: { en: "Jianjin's own variant of the method of Jiang et al.", zh: '渐进对 Jiang 等方法的改动版' },
  paper: { en: 'that of Jiang et al.', zh: '即 Jiang 等的方法' },
  'self-training': { en: 'a baseline of Jiang et al.', zh: 'Jiang 等的基线之一' },
  iterative: { en: 'iterative self-training, a baseline of Jiang et al.', zh: '迭代自训练，Jiang 等的基线之一' },
};

export function methodParagraph(p: Provenance): Wording {
  const sentences = [
    text(p),
    model(p),
    ...training(p),
    ...adaption(p),
    ...guidance(p),
    ...teaching(p),
    ...variant(p),
    userWork(p),
    ...sampleSentences(p),
  ];
  return {
    en: `${sentences.map(({ en }) => en).join(' ')}\n\n${CITATION}`,
    zh: `${sentences.map(({ zh }) => zh).join('')}\n\n${CITATION}`,
  };
}

const NOTHING: Wording = { en: '', zh: '' };
const when = (condition: unknown, wording: Wording): Wording => (condition ? wording : NOTHING);
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

function text(p: Provenance): Wording {
  if (p.given_words) {
    return {
      en: `The text (${p.source}, SHA-256 ${p.source_sha256}) came divided into words, and Jianjin ${p.version}, which is based on Jiang et al. (2021), kept ${counted(p.given_words, 'word')} as given, with any tags. A model supplied only what the file and the corrections left open.`,
      zh: `文本（${p.source}，SHA-256 ${p.source_sha256}）原已分词，渐进 Jianjin ${p.version}（以 Jiang 等（2021）为基础）原样保留了其中 ${p.given_words} 个词及其词性；模型只补充文件和人工校正都未给出的部分。`,
    };
  }
  const onlySegments = p.taught_tags ? p.taught_tags === NONE : p.model_variant?.startsWith('task=segmentation');
  const tagged = when(!onlySegments, { en: ' and tagged for part of speech', zh: '并标注词性' });
  return {
    en: `The text (${p.source}, SHA-256 ${p.source_sha256}) was segmented${tagged.en} with Jianjin ${p.version}, which is based on Jiang et al. (2021).`,
    zh: `文本（${p.source}，SHA-256 ${p.source_sha256}）由渐进 Jianjin ${p.version} 分词${tagged.zh}，该软件以 Jiang 等（2021）为基础。`,
  };
}

function model(p: Provenance): Wording {
  const origin =
    p.base_model === NONE
      ? { en: 'without adaption', zh: '未经适应' }
      : { en: `adapted from "${p.base_model}"`, zh: `由“${p.base_model}”适应而得` };
  return {
    en: `The model was "${p.model}" (SHA-256 ${p.model_sha256}, seed ${p.seed}), ${origin.en}, with domain type ${p.domain}.`,
    zh: `所用模型为“${p.model}”（SHA-256 ${p.model_sha256}，随机种子 ${p.seed}），${origin.zh}，领域类型为 ${p.domain}。`,
  };
}

function training({ model_labelled_words: words = 0, ...p }: Provenance): Wording[] {
  if (!p.trained_on) return [];
  const name = p.base_model === NONE ? p.model : p.base_model;
  const labelled = when(words, {
    en: ` and on ${counted(words, 'word')} of text labelled by another model`,
    zh: `和另一模型自动标注的 ${words} 词文本`,
  });
  const from = when(p.trained_from, {
    en: `, starting from the weights of "${p.trained_from}"`,
    zh: `，初始权重来自“${p.trained_from}”`,
  });
  const encoder = when(p.encoder, { en: `, with the encoder ${p.encoder}`, zh: `，编码器为 ${p.encoder}` });
  return [
    {
      en: `"${name}" was trained on labelled corpora (${p.trained_on})${labelled.en}${from.en}${encoder.en}.`,
      zh: `“${name}”的训练数据为标注语料（${p.trained_on}）${labelled.zh}${from.zh}${encoder.zh}。`,
    },
  ];
}

function adaption(p: Provenance): Wording[] {
  if (p.base_model === NONE) return [];
  const known = METHODS[p.adaption_method] as Wording | undefined;
  const gloss = when(known, { en: ` (${known?.en})`, zh: `（${known?.zh}）` });
  const books = when(p.adapted_on, { en: ` (${p.adapted_on})`, zh: `（${p.adapted_on}）` });
  if (p.adaption_iterations === 0) {
    return [
      {
        en: `Adaption added words discovered in raw text${books.en} to the model's lexicon, with none of the iterations of Jiang et al.`,
        zh: `适应把从生语料${books.zh}中发现的新词加入模型的词表，未进行 Jiang 等的迭代训练。`,
      },
    ];
  }
  const discovery = when(p.adaption_word_discovery, {
    en: ', and added words discovered in that text to its lexicon',
    zh: '，并把从该文本中发现的新词加入词表',
  });
  return [
    {
      en: `Adaption, by the "${p.adaption_method}" method${gloss.en}, trained the model on its own labelling of raw text${books.en}${discovery.en}.`,
      zh: `适应采用“${p.adaption_method}”方法${gloss.zh}，用模型自己对生语料${books.zh}的标注进行训练${discovery.zh}。`,
    },
  ];
}

/** What the user gave the adaption, which may since have changed. */
function guidance({
  adaption_corrected_sentences: sentences,
  adaption_dictionary_entries: entries = 0,
  adaption_rejected_words: rejected = 0,
}: Provenance): Wording[] {
  if (sentences === undefined) return [];
  const given = [
    when(sentences, {
      en: `hand corrections in ${counted(sentences, 'sentence')}`,
      zh: `${sentences} 个句子中的人工校正`,
    }),
    when(entries, {
      en: `a user dictionary of ${counted(entries, 'entry', 'entries')}`,
      zh: `${entries} 条用户词典词条`,
    }),
    when(rejected, { en: `${counted(rejected, 'word')} rejected by hand`, zh: `${rejected} 个人工否决的词` }),
  ].filter((each) => each !== NOTHING);
  if (given.length === 0) {
    return [{ en: 'It used no corrections and no user dictionary.', zh: '适应时未使用人工校正和用户词典。' }];
  }
  const list = (language: keyof Wording): string =>
    new Intl.ListFormat(language).format(given.map((each) => each[language]));
  return [{ en: `It also used ${list('en')}.`, zh: `适应时还使用了 ${list('zh')}。` }];
}

function teaching({ taught_sentences: sentences = 0, taught_words: words = 0, ...p }: Provenance): Wording[] {
  if (!p.taught_from) return [];
  const follows =
    p.taught_tags === NONE
      ? { en: 'segmentation', zh: '分词' }
      : { en: 'segmentation and tag set', zh: '分词和词性标记' };
  return [
    {
      en: `That domain type was then trained on ${counted(sentences, 'checked sentence')} (${counted(words, 'word')} from ${p.taught_from}, SHA-256 ${p.taught_sha256}), whose ${follows.en} it follows.`,
      zh: `随后用 ${sentences} 个已核对的句子（${words} 词，来自 ${p.taught_from}，SHA-256 ${p.taught_sha256}）训练该领域类型，其${follows.zh}以这些句子为准。`,
    },
  ];
}

function variant({ model_variant: settings }: Provenance): Wording[] {
  if (!settings) return [];
  return [
    {
      en: `The model is a variant of Jianjin's usual one: ${settings}.`,
      zh: `该模型是渐进常规模型的变体：${settings}。`,
    },
  ];
}

function excludedPassages({ excluded }: Provenance): Wording {
  if (excluded === NONE) return { en: 'No passage was', zh: '未排除任何段落' };
  const { length } = excluded.split(' ');
  return length > 10
    ? {
        en: `${length} passages, which the export's record lists, were`,
        zh: `排除了 ${length} 处段落（位置见导出记录）`,
      }
    : { en: `The passages at code points ${excluded} were`, zh: `排除了码位 ${excluded} 处的段落` };
}

function userWork(p: Provenance): Wording {
  const excluded = excludedPassages(p);
  const file = when(p.dictionary !== WORKSPACE, { en: `${p.dictionary}, `, zh: `${p.dictionary}，` });
  const dictionary =
    p.dictionary === NONE
      ? { en: NONE, zh: '无' }
      : { en: file.en + counted(p.dictionary_entries, 'entry', 'entries'), zh: `${file.zh}${p.dictionary_entries} 条` };
  const rejected = when(p.rejected_words, {
    en: `; learned words rejected: ${p.rejected_words}`,
    zh: `；否决了 ${p.rejected_words} 个学到的词`,
  });
  const digest = when(p.dictionary_sha256 !== NONE, {
    en: ` (SHA-256 ${p.dictionary_sha256})`,
    zh: `（SHA-256 ${p.dictionary_sha256}）`,
  });
  return {
    en: `${excluded.en} excluded. User dictionary: ${dictionary.en}${rejected.en}${digest.en}. Words corrected by hand: ${p.corrections}.`,
    zh: `${excluded.zh}。用户词典：${dictionary.zh}${rejected.zh}${digest.zh}。人工校正：${p.corrections} 个词。`,
  };
}
