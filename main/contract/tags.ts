export { meaningOf } from '../engine/text/meanings.ts';
