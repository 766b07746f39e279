export { meaningIn } from '../engine/text/standards.ts';
export { TAUGHT, type TagSet } from '../engine/text/tag-set.ts';
export { uposOf } from '../engine/text/upos.ts';
