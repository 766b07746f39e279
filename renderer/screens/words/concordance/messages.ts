import { RATE_BASE } from '../../../../main/contract/counts.ts';
import { counted, decimal, messages, whole } from '../../../shared/language.ts';

export const t = messages({
  searchFor: { en: 'Search for', zh: '检索式' },
  example: { en: 'A word, or several with spaces between', zh: '一个词，或用空格分开的几个词' },
  search: { en: 'Search', zh: '查找' },

  lines: { en: 'Hits in context', zh: '检索结果' },
  hits: (hits: number, words: number, rate: number) => ({
    en: `${counted(hits, 'hit')} in ${counted(words, 'word')} without punctuation: ${decimal(rate)} per ${whole(RATE_BASE)}.`,
    zh: `在 ${whole(words)} 词（不含标点）中找到 ${whole(hits)} 处，每万词 ${decimal(rate)} 处。`,
  }),
  kept: (kept: number, hits: number) => ({
    en: `${whole(kept)} of ${counted(hits, 'hit')}`,
    zh: `共 ${whole(hits)} 处，选出 ${whole(kept)} 处`,
  }),
  order: { en: 'Order', zh: '排序' },
  textOrder: { en: 'In text order', zh: '按原文顺序' },
  hitOrder: { en: 'By the hit', zh: '按检索词' },
  leftOrder: { en: 'By the left context', zh: '按左侧的词' },
  rightOrder: { en: 'By the right context', zh: '按右侧的词' },
  chapter: { en: 'Chapter', zh: '章' },
  left: { en: 'Left context', zh: '上文' },
  hit: { en: 'Hit', zh: '检索词' },
  right: { en: 'Right context', zh: '下文' },
  open: { en: 'Open in the Reader', zh: '在“阅读”中打开' },

  label: { en: 'Label', zh: '标签' },
  ticked: { en: 'Ticked', zh: '勾选' },
  tick: (number: number) => ({ en: `Tick line ${number}`, zh: `勾选第 ${number} 行` }),
  untick: { en: 'Untick all', zh: '取消勾选' },
  correctChosen: (ticked: number | undefined, hits: number) =>
    ticked
      ? { en: `Retag or recut ${counted(ticked, 'ticked hit')}`, zh: `校正勾选的 ${whole(ticked)} 处` }
      : { en: `Retag or recut ${counted(hits, 'hit')}`, zh: `校正这 ${whole(hits)} 处` },

  sample: { en: 'Sample', zh: '抽样' },
  sampleTitle: { en: 'Draw a random sample', zh: '随机抽样' },
  sampleSize: { en: 'Lines', zh: '行数' },
  seed: { en: 'Seed', zh: '随机种子' },
  sampleHint: {
    en: 'The same seed draws the same lines again, and a larger sample holds a smaller one. The seed is saved with every table.',
    zh: '种子相同，抽到的行就相同；较大的样本包含较小的样本。导出的每张表都会记下种子。',
  },
  draw: { en: 'Draw', zh: '抽取' },
  sampled: (size: number, seed: number) => ({
    en: `Sample of ${whole(size)}, seed ${seed}`,
    zh: `抽样 ${whole(size)} 行，种子 ${seed}`,
  }),

  tally: { en: 'Tally', zh: '位置统计' },
  labels: { en: 'Labels', zh: '标签' },
  slot: { en: 'Part of the line', zh: '位置' },
  wholeHit: { en: 'The hit', zh: '整个检索词' },
  term: (number: string, typed: string) => ({ en: `Term ${number}: ${typed}`, zh: `第 ${number} 项：${typed}` }),
  leftWord: (number: string) => ({ en: `Left ${number}`, zh: `左 ${number}` }),
  rightWord: (number: string) => ({ en: `Right ${number}`, zh: `右 ${number}` }),
  slotIs: (slot: string, value: string) => ({ en: `${slot} = ${value}`, zh: `${slot} = ${value}` }),
  noWord: { en: '(no word)', zh: '（没有词）' },
  unlabelled: { en: '(no label)', zh: '（无标签）' },
  hitCount: (hits: number) => ({ en: counted(hits, 'hit'), zh: `共 ${whole(hits)} 处` }),
  showThese: { en: 'Show only these lines', zh: '只看这些行' },
  interval: { en: '95% interval', zh: '95% 区间' },
  intervalHint: {
    en: 'Where the share among all the hits is likely to lie (Wilson’s interval).',
    zh: '在全部结果中所占比例的可能范围（Wilson 区间）。',
  },

  missed: (count: number) => ({ en: `${whole(count)} more cut otherwise`, zh: `另有 ${whole(count)} 处切分不同` }),
  otherCuts: { en: 'Cut otherwise', zh: '其他切分' },
  cutOtherwise: (count: number) =>
    count === 0
      ? { en: 'These characters are never cut in another way.', zh: '这些字没有其他的切分方式。' }
      : {
          en: `These characters are cut in another way ${counted(count, 'time')}. Press a cut to read its lines.`,
          zh: `这些字另有 ${whole(count)} 处是按其他方式切分的。点击可查看上下文。`,
        },
  onlyPlainSearches: {
    en: 'This is shown for a search of up to ten characters without wildcards.',
    zh: '仅适用于不含通配符、不超过十个字的检索式。',
  },
  cut: { en: 'Cut', zh: '切分' },
  times: { en: 'Count', zh: '次数' },

  aboutHits: { en: 'About the hits', zh: '检索结果的统计' },
  collocates: { en: 'Collocates', zh: '搭配词' },
  reach: { en: 'Window', zh: '跨距' },
  within: (words: number) => ({ en: counted(words, 'word'), zh: `${words} 词以内` }),
  side: { en: 'Side', zh: '方向' },
  bothSide: { en: 'Each side', zh: '左右两侧' },
  leftSide: { en: 'Left', zh: '左侧' },
  rightSide: { en: 'Right', zh: '右侧' },
  collocateTag: { en: 'Tag of the collocate', zh: '搭配词的词性' },
  anyTag: { en: 'Any tag', zh: '不限词性' },
  tagFamily: (tag: string) => ({ en: `${tag}* · any tag that begins so`, zh: `${tag}* · 以此开头的各类` }),
  collocatesHint: { en: 'Words near a hit, in the same sentence.', zh: '同一句中靠近检索词的词。' },
  noCollocates: { en: 'There are none.', zh: '没有搭配词。' },
  word: { en: 'Word', zh: '词' },
  together: { en: 'Near a hit', zh: '共现' },
  inAll: { en: 'In all', zh: '总次数' },
});

export function slotName(slot: string, terms: string[]): string {
  if (slot === 'hit') return t.wholeHit;
  if (slot.startsWith('L')) return t.leftWord(slot.slice(1));
  return slot.startsWith('R') ? t.rightWord(slot.slice(1)) : t.term(slot, terms[Number(slot) - 1] ?? '');
}
