// Which of a text's words are names, and of what kind. A word is decided once, for all its occurrences.
import { tally } from '../tally.ts';
import { kindOfTag, type NameKind } from '../text/name-kinds.ts';
import { simplified } from '../text/script.ts';
import type { TagSet } from '../text/tag-set.ts';
import { tagsOfClass, type Usage } from './usage.ts';

/** What a user can say of a word. A `title` stands for one person and is a common noun; `none` is not a name. */
export const NAME_ROLES = ['person', 'title', 'place', 'organisation', 'thing', 'none'] as const;
export type NameRole = (typeof NAME_ROLES)[number];

export interface Name {
  word: string;
  role: NameRole;
  /** Under whatever tag. */
  count: number;
  /** The commonest first. */
  tags: string[];
}

/** What is known besides the tags, by simplified spelling. */
export interface Knowledge {
  said: ReadonlyMap<string, NameRole>;
  /** A kind holds while its word mostly has the tag that it was learned with, or the text is in another standard. */
  learned: ReadonlyMap<string, { tag: string; kind: NameKind }>;
}

type Counted = Usage['types'][number];

const SPEAKS = /^(说|道|曰|云|问|答|笑|叫|喊|骂|叹|想)道?$/;
const SPEAKER_SHARE = 0.05;
const ENDS_PLACE = /.[山岭峰岩崖谷洞河江湖海溪潭湾滩岛洲国省州郡府县市城镇乡村庄寨关街巷路桥寺庙观宫殿阁楼园]$/u;
const ENDS_ORGANISATION = /.([派帮门宗教盟会党军队局部厂社]|公司|大学|学院)$/u;
/** A single character is only a surname if a title or a given name follows it at this share of its occurrences. */
const SURNAME_SHARE = 0.3;

export const kindOf = (role: NameRole): NameKind | undefined =>
  role === 'title' ? 'person' : role === 'none' ? undefined : role;

/** The commonest first. Ties go by code point, so that a list is the same on every computer. */
export const byCount = (a: { word: string; count: number }, b: typeof a): number =>
  b.count - a.count || (a.word < b.word ? -1 : 1);

function sum<Each extends { count: number }>(all: Each[], isCounted: (each: Each) => boolean = () => true): number {
  return all.reduce((total, each) => total + (isCounted(each) ? each.count : 0), 0);
}

function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

export class Cast {
  /** The commonest first, with those that the user has said are none. */
  readonly names: Name[] = [];
  /** Each word's tags, the commonest first. */
  readonly #types = new Map<string, Counted[]>();
  /** The words after each proper noun. */
  readonly #next = new Map<string, { word: string; count: number }[]>();
  readonly #tags: string[];
  readonly #properTags: Set<string>;
  readonly #nounTag?: string;

  constructor({ types, pairs }: Omit<Usage, 'mentionsOf'>, tagSet: TagSet, { said, learned }: Knowledge) {
    this.#tags = tagSet.tags;
    this.#properTags = new Set(tagsOfClass(tagSet, 'PROPN'));
    this.#nounTag = tagsOfClass(tagSet, 'NOUN').at(0);
    for (const type of types) addTo(this.#types, type.word, type);
    for (const own of this.#types.values())
      if (own.length > 1) own.sort((a, b) => b.count - a.count || (a.tag < b.tag ? -1 : 1));
    for (const { words, count } of pairs) addTo(this.#next, words[0], { word: words[1], count });
    for (const [word, own] of this.#types) {
      const spelling = simplified(word);
      const role = said.get(spelling) ?? this.#learnedRole(own[0].tag, learned.get(spelling)) ?? this.#taggedRole(own);
      if (role) this.names.push({ ...described(own), role });
    }
    this.names.sort(byCount);
  }

  /** Any word that the text has, name or not. */
  describe(word: string): Omit<Name, 'role'> | undefined {
    const own = this.#types.get(word);
    return own && described(own);
  }

  /** Whether the text has it mostly as a common noun, and it is long enough to be a title. */
  couldBeTitle(word: string): boolean {
    return word.length > 1 && this.#types.has(word) && this.#tagOf(word) === this.#nounTag;
  }

  /** A surname and then a title or a given name, which the text has as two words. The commonest first. */
  namesInTwoWords(): { word: string; words: string[]; count: number }[] {
    const refused = new Set(this.names.filter(({ role }) => role === 'none').map(({ word }) => word));
    const counts = new Map<string, number>();
    for (const [surname, next] of this.#next) {
      if (!this.#isSurname(surname)) continue;
      for (const { word, count } of next)
        if (word.length > 1 && this.#completesName(word)) tally(counts, surname + word, count);
    }
    return [...counts]
      .filter(([word]) => !refused.has(word))
      .map(([word, count]) => ({ word, words: word.split(/(?<=^.)/u), count }))
      .sort(byCount);
  }

  #learnedRole(tag: string, learned?: { tag: string; kind: NameKind }): NameRole | undefined {
    if (!learned || (tag !== learned.tag && this.#tags.includes(learned.tag))) return undefined;
    return learned.kind === 'person' && !this.#properTags.has(tag) ? 'title' : learned.kind;
  }

  #taggedRole(own: Counted[]): NameRole | undefined {
    const proper = own.find(this.#isProper);
    if (!proper || 2 * sum(own, this.#isProper) <= sum(own) || this.#isSurname(proper.word)) return undefined;
    return kindOfTag(proper.tag) ?? this.#guessKind(proper.word, sum(own));
  }

  /** For a standard with one tag for all proper nouns. Whoever speaks is a person, however the name ends. */
  #guessKind(word: string, count: number): NameKind {
    const speeches = sum(this.#next.get(word) ?? [], (next) => SPEAKS.test(simplified(next.word)));
    if (speeches > SPEAKER_SHARE * count) return 'person';
    if (ENDS_PLACE.test(simplified(word))) return 'place';
    return ENDS_ORGANISATION.test(simplified(word)) ? 'organisation' : 'person';
  }

  #isSurname(word: string): boolean {
    const proper = [...word].length === 1 ? (this.#types.get(word) ?? []).filter(this.#isProper) : [];
    if (proper.length === 0 || (kindOfTag(proper[0].tag) ?? 'person') !== 'person') return false;
    return sum(this.#next.get(word) ?? [], (next) => this.#completesName(next.word)) >= SURNAME_SHARE * sum(proper);
  }

  #completesName(word: string): boolean {
    const tag = this.#tagOf(word);
    return tag !== undefined && (tag === this.#nounTag || this.#properTags.has(tag));
  }

  readonly #isProper = ({ tag }: Counted): boolean => this.#properTags.has(tag);

  #tagOf(word: string): string | undefined {
    return this.#types.get(word)?.[0].tag;
  }
}

function described(own: Counted[]): Omit<Name, 'role'> {
  return { word: own[0].word, count: sum(own), tags: own.map(({ tag }) => tag) };
}
