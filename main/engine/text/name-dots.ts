// The dot of a foreign name, as in 艾琳·沃克, often comes out of a conversion as ? . or ．, which also end sentences.
import type { OnProgress } from '../progress.ts';
import { tally } from '../tally.ts';
import { countIn, matchesIn, windowsOf, type LongText } from './long-text.ts';
import { simplified } from './script.ts';

/** Whether the mark at this index is a name's dot. */
export type NameDots = (text: string, index: number) => boolean;

/** The characters with which foreign sounds are usually written. */
const SOUNDS = new Set(
  '阿埃艾爱安昂奥澳巴芭白柏拜班邦保堡鲍贝本比彼毕宾波玻伯勃博卜布查察茨慈达戴黛丹当道德得登邓迪狄蒂第蒂丁东杜顿多朵' +
    '厄额恩尔耳伐法凡范梵菲腓斐费芬丰冯佛夫弗芙福孚甫傅盖甘冈高戈哥格葛根贡古瓜圭哈海罕汉翰豪荷赫黑亨洪胡华怀惠霍' +
    '基吉姬季加嘉伽迦贾简杰捷金津京居喀卡凯恺坎康考柯科可克肯孔寇库夸奎昆拉腊莱赖兰朗劳勒雷蕾黎里理丽利莉历力立莲廉' +
    '列烈林琳霖留柳隆龙卢鲁露路吕律伦罗萝洛骆马玛迈麦曼芒茅梅美门蒙孟米密蜜敏明缪摩莫墨默姆穆慕木拿那纳娜乃奈南内' +
    '尼妮涅聂宁纽农努诺欧帕派潘庞培佩裴彭蓬皮珀泼蒲浦普齐奇契恰钱强乔切钦琴琼丘邱裘屈让热荣茹儒瑞芮若撒萨塞赛桑瑟森' +
    '沙莎珊山尚绍舍申圣施什诗史士舒丝思斯司松苏孙梭索塔泰坦汤唐陶特滕提缇汀廷图吐托陀妥脱瓦娃万旺威薇韦维卫魏温文翁' +
    '沃乌伍武西希悉锡席夏仙香肖萧歇谢辛欣兴休修许逊雅亚娅延扬杨耶叶伊依易因茵英尤犹雨约泽曾扎札詹哲珍芝治朱茱卓兹孜佐',
);
/** A name doesn't end with the particles and question words that a sentence often does. */
const CLOSING_WORD = /[了吗嗎呢吧啊呀么麼的嘛啦哩着著]$|[哪谁誰啥]/;
const QUESTION = /[什甚怎][么麼样樣]|[为為如]何|多少|是否|[难難]道|(.)[不没沒]\1/;
const MARK = /[?.．﹒](?<=\p{Script=Han}.)/gu;
const [HAN, INITIAL] = [/^\p{Script=Han}/u, /^[^A-Za-z]?[A-Z]$/];

/** More than any novel has sentences. It bounds the memory for a text that ends them all with such marks. */
const MAX_NAMES = 1_000_000;

const sounds = new Map<string, number>();

function soundAt(text: string, index: number): number {
  const character = text.charAt(index);
  let sound = sounds.get(character);
  if (sound === undefined) sounds.set(character, (sound = Number(SOUNDS.has(simplified(character)))));
  return sound;
}

/** How many of the two characters on each side of a mark write foreign sounds; none where no name can be. */
function soundsAround(text: string, index: number): [before: number, after: number] {
  const left = soundAt(text, index - 2) + soundAt(text, index - 1);
  const right = soundAt(text, index + 1) + soundAt(text, index + 2);
  if (left + right === 0) return [0, 0];
  const [before, after] = [text.slice(Math.max(0, index - 2), index), text.slice(index + 1, index + 3)];
  if (!HAN.test(after)) return [0, 0];
  if (INITIAL.test(before)) return [2, right];
  return HAN.test(before.slice(-1)) && !CLOSING_WORD.test(before) ? [left, right] : [0, 0];
}

/** Whether the mark stands between Chinese characters, after nothing that closes a sentence or asks a question. */
function mayBeDot(text: string, index: number): boolean {
  const clause = /\p{Script=Han}*$/u.exec(text.slice(Math.max(0, index - 8), index))?.[0] ?? '';
  const isBetween = clause !== '' && HAN.test(text.slice(index + 1, index + 3));
  return isBetween && !CLOSING_WORD.test(clause.slice(-2)) && !QUESTION.test(clause);
}

/** Whether the Chinese characters on both sides of the mark could be parts of a foreign name. */
export function isBetweenNames(text: string, index: number): boolean {
  if (text[index] === '?' && mayBeDot(text, index)) return true;
  return /\W/.test(text.charAt(index - 1)) && soundsAround(text, index).every((count) => count > 0);
}

/**
 * A mark that mostly stands between names is this text's name dot, and is read so wherever a name is likely.
 * If it hardly ever clearly ends a sentence, one foreign sound beside it is enough, or a name that recurs.
 * Any other needs a clear name, and one that recurs if the text really ends its sentences with that mark.
 */
export function nameDotsOf(whole: LongText, onProgress?: OnProgress): NameDots {
  const kindOf = (mark: string): string => (mark === '﹒' ? '．' : mark);
  const around = (text: string, index: number): string =>
    text.slice(Math.max(0, index - 2), index) + text.slice(index + 1, index + 3);
  const [inNames, elsewhere, ends, names] = [0, 1, 2, 3].map(() => new Map<string, number>());
  let [questions, stops] = [0, 0];
  for (const window of windowsOf(whole, onProgress)) {
    const { text } = window;
    for (const { 0: mark, index } of matchesIn(window, MARK)) {
      if (/[.．\w]/.test(text.charAt(index + 1))) continue;
      const [before, after] = soundsAround(text, index);
      tally(before > 0 && after > 0 ? inNames : elsewhere, kindOf(mark));
      const mayBeName = mayBeDot(text, index);
      if (!mayBeName) tally(ends, kindOf(mark));
      // A sentence often starts with the name that ended the last.
      const isEcho = text.startsWith(text.slice(index - 2, index), index + 1);
      const name = around(text, index);
      if ((mayBeName || before + after > 0) && !isEcho && (names.size < MAX_NAMES || names.has(name)))
        tally(names, name);
    }
    questions += countIn(window, /？/g);
    stops += countIn(window, /。/g);
  }
  const isHabit = new Map(
    Array.from(elsewhere, ([mark, count]) => [mark, 10 * count > (mark === '?' ? questions : stops)]),
  );

  return (text, index) => {
    const [before, after] = soundsAround(text, index);
    const mark = kindOf(text[index]);
    const [clear, other, ending] = [inNames, elsewhere, ends].map((counts) => counts.get(mark) ?? 0);
    const copies = names.get(around(text, index)) ?? 0;
    if (before + after === 0 && copies < 2) return false;
    const isForNames = (clear > 1 && 2 * clear >= other) || (copies > 2 && 4 * copies >= other);
    if (isForNames && 10 * ending <= clear + other && mayBeDot(text, index)) return true;
    return before + after > 0 && before + after + Number(copies > 1) >= (clear > other ? 2 : isHabit.get(mark) ? 5 : 4);
  };
}
