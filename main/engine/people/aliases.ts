// Which names may stand for the same. A short name is taken for the one longer name that it is part of, if the text
// leaves little doubt which that is. Two names that only share a part, such as a surname or a title, are never paired.
import { bisectCenter } from 'd3-array';
import { commonest } from '../tally.ts';
import { simplified } from '../text/script.ts';
import { type Cast, kindOf, type Name } from './cast.ts';
import type { Usage } from './usage.ts';

interface Spelt extends Omit<Name, 'tags'> {
  spelling: string;
}

/** A way to be part of a longer name. */
interface Relation {
  /** All the names that the short one could be short for in this way. */
  bearers: Spelt[];
  /** Whether what a bearer adds leaves it the same person or place. */
  fits(long: Spelt): boolean;
  /** Whether many could go by the short name, as by a title or a surname. */
  isShared: boolean;
}

/** A familiar name: one character of the given name, with a prefix or a suffix, or alone. */
const FAMILIAR = /^(?:[阿小](.)|(.)[儿哥姐妹弟]?)$/u;
const AFFIX = /^[儿子哥姐妹兄弟叔爷佛]$/;
/** Common surnames, and ranks among siblings. With an affix, one of these tells nobody's given name. */
const NOT_GIVEN = new Set(
  '王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖萧田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石' +
    '廖贾夏韦傅方白邹孟熊秦邱江尹薛阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严武戴莫孔向汤大小老一二三四五六七八九十',
);
/** A bearer with less than this share of the commonest one's count is no rival to it. */
const RIVAL_SHARE = 0.1;
/** A name with more bearers than this is a title, whatever its tag. */
const NAMESAKES = 2;
/** Of a short name's mentions, the share that must be nearer to one bearer than to its rivals. */
const MAJORITY = 2 / 3;
/** In characters: some chapters, and some pages. */
const [FAR, NEAR] = [30_000, 5000];

/** Each pair comes once in either order. */
export function suggestAliases(cast: Cast, mentionsOf: Usage['mentionsOf']): [name: string, alias: string][] {
  const names = cast.names
    .filter(({ role }) => kindOf(role))
    .map(({ word, role, count }) => ({ word, role, count, spelling: simplified(word) }));
  const holding = namesByCharacter(names);
  return names.flatMap((short) => {
    const longs = relationsOf(short, holding, cast).flatMap((relation) => bearerOf(short, relation, mentionsOf) ?? []);
    return [...new Set(longs)].flatMap(({ word }): [string, string][] => [
      [short.word, word],
      [word, short.word],
    ]);
  });
}

function namesByCharacter(names: Spelt[]): (character: string) => Spelt[] {
  const lists = new Map<string, Spelt[]>();
  for (const name of names) {
    for (const character of new Set(name.spelling)) {
      if (!lists.get(character)?.push(name)) lists.set(character, [name]);
    }
  }
  return (character) => lists.get(character) ?? [];
}

function relationsOf(short: Spelt, holding: (character: string) => Spelt[], cast: Cast): Relation[] {
  const { spelling, role } = short;
  const kind = kindOf(role);
  const akin = (character: string): Spelt[] =>
    holding(character).filter((other) => kindOf(other.role) === kind && other.spelling !== spelling);
  const [first, second] = spelling;
  const longer = second ? akin(first).filter((other) => other.spelling.includes(spelling)) : [];
  const ending = longer.filter((other) => other.spelling.endsWith(spelling));
  const opening = longer.filter((other) => other.spelling.startsWith(spelling));
  const added = (long: Spelt): number => long.spelling.length - spelling.length;

  if (kind !== 'person') {
    // A generic follows a place's name, and an epithet comes before a thing's.
    return kind === 'thing'
      ? [{ bearers: ending, fits: (long) => added(long) > 1, isShared: true }]
      : [{ bearers: opening, fits: (long) => added(long) === 1, isShared: true }];
  }

  const isSurname = ending.some((long) => long.spelling.endsWith(`·${spelling}`));
  const isSuffix = (rest: string): boolean =>
    rest[0] === '·' || AFFIX.test(simplified(rest)) || cast.couldBeTitle(rest);
  const relations: Relation[] = [
    { bearers: ending, fits: (long) => isSurname || added(long) <= 2, isShared: isSurname || role === 'title' },
    { bearers: opening, fits: (long) => isSuffix(long.word.slice(spelling.length)), isShared: true },
  ];
  const given = FAMILIAR.exec(spelling)?.slice(1).join('');
  if (!given || role === 'title' || NOT_GIVEN.has(given)) return relations;
  const bearers = akin(given).filter((other) => other.role === 'person' && !FAMILIAR.test(other.spelling));
  const fits = ({ word, spelling: full }: Spelt): boolean =>
    full.length <= 4 && full.endsWith(given) && !cast.couldBeTitle(word.slice(-2));
  return [...relations, { bearers: withoutFullNames(bearers), fits, isShared: true }];
}

/** A given name and its full name are one bearer, under the commoner of the two. `names` come the commonest first. */
function withoutFullNames(names: Spelt[]): Spelt[] {
  const isPair = (a: Spelt, b: Spelt): boolean => a.spelling.endsWith(b.spelling) || b.spelling.endsWith(a.spelling);
  return names.filter((name, at) => at === 0 || !isPair(name, names[0]));
}

/** The bearer that the short name stands for, if there is one. */
function bearerOf(
  short: Spelt,
  { bearers, fits, isShared }: Relation,
  mentionsOf: Usage['mentionsOf'],
): Spelt | undefined {
  const rivals = bearers.filter(({ count }) => count >= RIVAL_SHARE * bearers[0].count);
  if (!rivals.some(fits) || rivals.length > (isShared ? 1 : NAMESAKES)) return undefined;
  const [own, ...theirs] = [short, ...rivals].map(({ word }) => mentionsOf(word));
  const nearest = own.map((offset) => {
    const distances = theirs.map((mentions) => distanceTo(mentions, offset));
    return distances.indexOf(Math.min(...distances));
  });
  const { value: winner, count: votes } = commonest(nearest);
  if (votes < MAJORITY * own.length || !fits(rivals[winner])) return undefined;
  const bearer = theirs[winner];
  const isTogether = mostlyWithin(NEAR, bearer, own) || mostlyWithin(NEAR, own, bearer);
  // A name that mostly stands far from its bearer is other people's too, unless it began as that one's.
  const isIntroduced =
    short.role !== 'title' && rivals.length === 1 && bearer[0] <= own[0] && distanceTo(bearer, own[0]) <= NEAR;
  const isOwn = isIntroduced || mostlyWithin(FAR, own, bearer);
  return isTogether && isOwn ? rivals[winner] : undefined;
}

const distanceTo = (mentions: number[], offset: number): number =>
  Math.abs(mentions[bisectCenter(mentions, offset)] - offset);

const mostlyWithin = (reach: number, these: number[], those: number[]): boolean =>
  2 * these.filter((offset) => distanceTo(those, offset) <= reach).length >= these.length;
