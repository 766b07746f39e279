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
  /** A kind holds while its word mostly has the tag that it was learned with. */
  learned: ReadonlyMap<string, { tag: string; kind: NameKind }>;
}

interface WordUse {
  count: number;
  tags: Map<string, number>;
  /** The words after it, where it is a proper noun. */
  next: Map<string, number>;
}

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

const sum = (counts: Map<string, number>, isCounted: (key: string) => boolean): number =>
  [...counts].reduce((total, [key, count]) => total + (isCounted(key) ? count : 0), 0);

const rankedTags = ({ tags }: WordUse): string[] =>
  [...tags.keys()].sort((a, b) => Number(tags.get(b)) - Number(tags.get(a)) || (a < b ? -1 : 1));

export class Cast {
  /** The commonest first, with those that the user has said are none. */
  readonly names: Name[] = [];
  readonly #words = new Map<string, WordUse>();
  readonly #properTags: string[];
  readonly #nounTag?: string;

  constructor({ types, pairs }: Omit<Usage, 'mentionsOf'>, tagSet: TagSet, { said, learned }: Knowledge) {
    this.#properTags = tagsOfClass(tagSet, 'PROPN');
    this.#nounTag = tagsOfClass(tagSet, 'NOUN').at(0);
    for (const { word, tag, count } of types) {
      const use = this.#words.get(word) ?? { count: 0, tags: new Map(), next: new Map() };
      this.#words.set(word, use);
      use.count += count;
      tally(use.tags, tag, count);
    }
    for (const { words, count } of pairs) {
      const next = this.#words.get(words[0])?.next;
      if (next) tally(next, words[1], count);
    }
    for (const [word, use] of this.#words) {
      const spelling = simplified(word);
      const role = said.get(spelling) ?? this.#learnedRole(use, learned.get(spelling)) ?? this.#taggedRole(word, use);
      if (role) this.names.push({ word, role, count: use.count, tags: rankedTags(use) });
    }
    this.names.sort(byCount);
  }

  /** Any word that the text has, name or not. */
  describe(word: string): Omit<Name, 'role'> | undefined {
    const use = this.#words.get(word);
    return use && { word, count: use.count, tags: rankedTags(use) };
  }

  /** Whether the text has it mostly as a common noun, and it is long enough to be a title. */
  readonly couldBeTitle = (word: string): boolean => word.length > 1 && this.#tagOf(word) === this.#nounTag;

  /** A surname and then a title or a given name, which the text has as two words. The commonest first. */
  namesInTwoWords(): { word: string; words: string[]; count: number }[] {
    const refused = new Set(this.names.filter(({ role }) => role === 'none').map(({ word }) => word));
    return [...this.#words]
      .filter(([word, use]) => this.#isSurname(word, use))
      .flatMap(([surname, { next }]) =>
        [...next]
          .filter(([rest]) => this.#completesName(rest) && rest.length > 1 && !refused.has(surname + rest))
          .map(([rest, count]) => ({ word: surname + rest, words: [surname, rest], count })),
      )
      .sort(byCount);
  }

  #learnedRole(use: WordUse, learned?: { tag: string; kind: NameKind }): NameRole | undefined {
    if (!learned || learned.tag !== rankedTags(use)[0]) return undefined;
    return learned.kind === 'person' && !this.#properTags.includes(learned.tag) ? 'title' : learned.kind;
  }

  #taggedRole(word: string, use: WordUse): NameRole | undefined {
    const asName = sum(use.tags, (tag) => this.#properTags.includes(tag));
    if (2 * asName <= use.count || this.#isSurname(word, use)) return undefined;
    return kindOfTag(rankedTags(use).find((tag) => this.#properTags.includes(tag))) ?? guessKind(word, use);
  }

  #isSurname(word: string, { tags, next }: WordUse): boolean {
    if (next.size === 0 || [...word].length > 1) return false;
    const asPerson = sum(tags, (tag) => this.#properTags.includes(tag) && (kindOfTag(tag) ?? 'person') === 'person');
    const asName = sum(tags, (tag) => this.#properTags.includes(tag));
    return 2 * asPerson > asName && sum(next, (rest) => this.#completesName(rest)) >= SURNAME_SHARE * asName;
  }

  #completesName(word: string): boolean {
    const tag = this.#tagOf(word);
    return tag !== undefined && (tag === this.#nounTag || this.#properTags.includes(tag));
  }

  #tagOf(word: string): string | undefined {
    return this.describe(word)?.tags[0];
  }
}

/** For a standard with one tag for all proper nouns. Whoever speaks is a person, however the name ends. */
function guessKind(word: string, { count, next }: WordUse): NameKind {
  if (sum(next, (verb) => SPEAKS.test(simplified(verb))) > SPEAKER_SHARE * count) return 'person';
  if (ENDS_PLACE.test(simplified(word))) return 'place';
  return ENDS_ORGANISATION.test(simplified(word)) ? 'organisation' : 'person';
}
