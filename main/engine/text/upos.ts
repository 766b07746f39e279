// Universal Dependencies' 17 word classes, from the tags of PKU, of UD's Chinese GSD and of the Chinese Treebank.
// The mapping goes by tag alone, so it is as coarse as the tag: PKU's v holds auxiliaries, and its r determiners.

const TAGS_OF = {
  ADJ: 'a ag b bg z JJ VA OD',
  ADP: 'p f IN P BA LB SB LC BB',
  ADV: 'd dg ad vd RB AD',
  AUX: 'MD VC AS',
  CCONJ: 'c CC',
  DET: 'DT',
  INTJ: 'e o IJ ON',
  NOUN: 'n ng an vn t tg s q j NN NNB NT M',
  NUM: 'm mg CD',
  PART: 'u y h k DEC DEG DER DEV ETC MSP SP UH PFA PFN SFA SFN SFV',
  PRON: 'r rg PN PRD PRP WP',
  PROPN: 'nr ns nt nz NR NNP Nb',
  PUNCT: `w PU EC HYPH , . ... : / ( ) " '' \`\``,
  SCONJ: 'CS',
  SYM: 'ADD URL',
  VERB: 'v vg i l VV VE',
  X: '',
};

const UPOS_OF = new Map(
  Object.entries(TAGS_OF).flatMap(([upos, tags]) => [upos, ...tags.split(' ')].map((tag) => [tag, upos])),
);

/** X for a tag of no known set. `taught` has the classes of a taught standard's tags, which outrank these. */
export function uposOf(tag: string, taught?: Record<string, string>): string {
  if (taught && Object.hasOwn(taught, tag)) return taught[tag];
  return UPOS_OF.get(tag) ?? UPOS_OF.get(tag.toLowerCase()) ?? 'X';
}

export const isProperNoun = (tag?: string): boolean => tag !== undefined && uposOf(tag) === 'PROPN';
