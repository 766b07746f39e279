/** What a passage may be that is not the work itself. */
export const PASSAGE_KINDS = ['front-matter', 'watermark', 'notes', 'repeat'] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];
