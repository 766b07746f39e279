import { catalogue, type Wording } from './problem.ts';

/** A place in a search, in UTF-16 units. */
export interface Spot {
  search: string;
  at: number;
}

const CHARACTERS_SHOWN = 24;

/** Says what is wrong, and then, on a line of its own, shows the search with an arrow at the spot. */
function pointing({ search, at }: Spot, { en, zh }: Wording): Wording {
  const [before, after] = [search.slice(0, at), search.slice(at)].map((side) => [...side.replace(/\s/g, ' ')]);
  const left = (before.length > CHARACTERS_SHOWN ? '…' : '') + before.slice(-CHARACTERS_SHOWN).join('');
  const right = after.slice(0, CHARACTERS_SHOWN).join('') + (after.length > CHARACTERS_SHOWN ? '…' : '');
  return {
    en: `At character ${before.length + 1} of the search: ${en}\n${left}▶${right}`,
    zh: `检索式的第 ${before.length + 1} 个字符处：${zh}\n${left}▶${right}`,
  };
}

/** What can be wrong with a pattern. */
export const patternProblems = catalogue({
  patternTooLong: (limit: number) => ({
    en: `A search may have up to ${limit} characters. Shorten it, or put its words in a group.`,
    zh: `检索式最多可有 ${limit} 个字符。请缩短它，或把其中的词建成词群。`,
  }),
  patternTooLarge: (limit: number) => ({
    en: `With its repetitions written out, this search has over ${limit} parts. Repeat less, as in {0,20}.`,
    zh: `展开重复之后，此检索式超过 ${limit} 个部分。请减少重复次数，如 {0,20}。`,
  }),
  patternTooSlow: () => ({
    en: 'This search can match in too many ways to finish soon. Use fewer gaps, or give them a limit, as in {0,10}.',
    zh: '此检索式的匹配方式太多，无法很快完成。请减少间隔，或给间隔设定上限，如 {0,10}。',
  }),
  patternWithoutWords: () => ({
    en: 'This search asks for no word. Add one.',
    zh: '此检索式没有指定任何词。请加上一个词。',
  }),
  negatedTag: (tag: string) => ({
    en: `!/${tag} would be an exclamation mark with that tag, which this text lacks. For any other tag, write /!${tag}.`,
    zh: `!/${tag} 表示带该词性的感叹号，而文本中没有。要排除该词性，请写作 /!${tag}。`,
  }),
  boundsReversed: (spot: Spot) =>
    pointing(spot, { en: 'put the smaller number first, as in {1,6}.', zh: '请把较小的数写在前面，如 {1,6}。' }),
  signExpected: (spot: Spot, signs: string[]) =>
    pointing(spot, { en: `write ${signs.join(' or ')} here.`, zh: `这里应写 ${signs.join(' 或 ')}。` }),
  wordExpected: (spot: Spot) =>
    pointing(spot, {
      en: 'in CQL, write a word as "把", [tag="v"] or [], and repeat it with one of ? * + {1,6}. To find a bracket or a quotation mark itself, write \\ before it.',
      zh: '在 CQL 中，一个词写作 "把"、[tag="v"] 或 []，其后可用 ? * + {1,6} 之一表示重复。要找方括号或引号本身，请在它前面加 \\。',
    }),
  attributeUnknown: (spot: Spot) =>
    pointing(spot, {
      en: 'name one of the attributes word, tag and upos, as in [word="把"].',
      zh: '请使用 word、tag、upos 三种属性之一，如 [word="把"]。',
    }),
  quotesExpected: (spot: Spot) =>
    pointing(spot, { en: 'put a value in quotation marks, as in "把".', zh: '请把值放在引号中，如 "把"。' }),
  quoteUnclosed: (spot: Spot) =>
    pointing(spot, {
      en: 'close this quotation mark, or write \\ before it to find the mark itself.',
      zh: '请补上后引号；要找引号本身，请在它前面加 \\。',
    }),
  oneWordExpected: (spot: Spot) =>
    pointing(spot, {
      en: 'a value is one word, without spaces. Write "把" "他" for two in a row, or "把|将" for either.',
      zh: '一个值只对应一个词，不含空格。相连的两个词请写作 "把" "他"，任选其一请写作 "把|将"。',
    }),
  valueUnknown: (spot: Spot, attribute: string, known: string[]) =>
    pointing(spot, {
      en: `no ${attribute} of this model is like that. Use one of ${known.join(' ')}.`,
      zh: `此模型没有这样的 ${attribute}。请使用 ${known.join(' ')} 之一。`,
    }),
  expressionInvalid: (spot: Spot) =>
    pointing(spot, {
      en: 'this is no regular expression that Jianjin reads. Write .* for any characters, close each bracket, and put \\ before a sign such as ? to find it.',
      zh: '无法读取这个正则表达式。任意字符请写作 .*，括号须成对；要找 ? 等符号本身，请在它前面加 \\。',
    }),
  expressionUnsupported: (spot: Spot, feature: string) =>
    pointing(spot, {
      en: `a regular expression cannot use ${feature} here. For reduplication use <AABB>, <ABAB>, <ABB> or 1:[] 2:[] & 1.word = 2.word, and to rule words out use !=.`,
      zh: `正则表达式中不能使用 ${feature}。查找重叠请用 <AABB>、<ABAB>、<ABB> 或 1:[] 2:[] & 1.word = 2.word；排除某些词请用 !=。`,
    }),
  expressionTooLarge: (spot: Spot) =>
    pointing(spot, {
      en: 'this regular expression repeats too much. Use smaller numbers.',
      zh: '这个正则表达式重复次数太多。请改用较小的数。',
    }),
  cqlUnsupported: (spot: Spot, feature: string) =>
    pointing(spot, {
      en: `Jianjin's CQL has no ${feature} here. Rewrite the search with words, groups, repetition, labels and conditions.`,
      zh: `渐进的 CQL 不支持在此使用 ${feature}。请改用词、分组、重复、标号和条件来表达。`,
    }),
  bracketsNeeded: (spot: Spot) =>
    pointing(spot, {
      en: 'put the alternatives beside this in round brackets.',
      zh: '请把它旁边的各个选项放在圆括号中。',
    }),
  conditionExpected: (spot: Spot) =>
    pointing(spot, {
      en: 'write a condition on labels, as in 1:[] 2:[] & 1.word = 2.word.',
      zh: '请写出关于标号的条件，如 1:[] 2:[] & 1.word = 2.word。',
    }),
  labelUnknown: (spot: Spot, label: string) =>
    pointing(spot, {
      en: `no word has the label ${label}. Give it to one, as in ${label}:[].`,
      zh: `没有哪个词带有标号 ${label}。请先标上，如 ${label}:[]。`,
    }),
  labelOnSeveralWords: (spot: Spot, label: string) =>
    pointing(spot, {
      en: `${label} may stand for several words, and a condition compares single ones. Label one word.`,
      zh: `${label} 可能代表多个词，而条件只能比较单个的词。请只给一个词加标号。`,
    }),
  attributesDiffer: (spot: Spot) =>
    pointing(spot, {
      en: 'compare the same attribute on both sides, as in 1.word = 2.word.',
      zh: '两边请比较同一种属性，如 1.word = 2.word。',
    }),
});
