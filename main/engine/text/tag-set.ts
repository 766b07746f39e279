/** The tags that a model gives under one domain type. */
export interface TagSet {
  tags: string[];
  punctuationTags: string[];
  /** Each tag's universal word class. Only a taught standard has this: `uposOf` knows the others by their tags. */
  upos?: Record<string, string>;
}
