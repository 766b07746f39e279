// A book's people and places, and who appears with whom.
import type { NameRole } from '../engine/people/cast.ts';
import type { Tie } from '../engine/people/network.ts';
import type { NameKind } from '../engine/text/name-kinds.ts';

export { NAME_KINDS } from '../engine/text/name-kinds.ts';
export type { NameKind, NameRole, Tie };

export interface Named {
  word: string;
  count: number;
  /** What finds it in a concordance. */
  search: string;
}

/** A name, or a group of words that has a name in it. Its role is that of its commonest name. */
export interface CastEntry extends Named {
  role: NameRole;
  groupId?: number;
  /** Whether it is one word that the model learned, and so may be rejected. */
  isLearned?: boolean;
  /** The commonest first. A word that is no name has no role. */
  members: (Named & { role?: NameRole; tags: string[] })[];
  /** The other entries that may stand for the same. */
  aliases: Pick<CastEntry, 'word' | 'count' | 'groupId'>[];
}

export interface CastList {
  /** How many entries each kind has, before any search. */
  sizes: Record<NameKind | 'none', number>;
  total: number;
  rows: CastEntry[];
  /** The commonest names that the text has as a surname and a title, and so are not counted yet. */
  inTwoWords: (Named & { words: string[] })[];
}

export interface Network {
  /** The commonest first. */
  nodes: (Named & { kind: NameKind; forms: string[] })[];
  ties: Tie[];
}
