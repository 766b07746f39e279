// What a name stands for. A title that stands for one person, such as a rank or an epithet, is a common noun by its
// tag and a person by its kind.
export const NAME_KINDS = ['person', 'place', 'organisation', 'thing'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/** Peking University's tags. The other standards have one tag for all proper nouns. */
export const TAG_OF_KIND: Record<NameKind, string> = { person: 'nr', place: 'ns', organisation: 'nt', thing: 'nz' };

export const kindOfTag = (tag?: string): NameKind | undefined => NAME_KINDS.find((kind) => TAG_OF_KIND[kind] === tag);
