export { type Bookmark, Pages } from '../../../shared/index.ts';
