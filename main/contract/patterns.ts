export { SHAPE_NAMES } from '../engine/counting/patterns/shape-names.ts';
