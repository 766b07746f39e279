export { study } from '../../../shared/index.ts';
