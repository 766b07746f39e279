/** The domain type that learned the user's standard from checked sentences. It comes last, so it is the default. */
export const TAUGHT = 'checked';

/** The tags that a model gives under one domain type. */
export interface TagSet {
  tags: string[];
  punctuationTags: string[];
  /** Each tag's universal word class. Only a taught standard has this: `uposOf` knows the others by their tags. */
  upos?: Record<string, string>;
}
