// The list of chapters changes on the page before it is saved, so the page looks for gaps itself.
export { gapWarning } from '../engine/text/chapter-gaps.ts';
