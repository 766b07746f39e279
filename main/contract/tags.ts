export { meaningOf } from '../engine/text/meanings.ts';
export { uposOf } from '../engine/text/upos.ts';
