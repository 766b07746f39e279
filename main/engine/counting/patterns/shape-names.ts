/** The ready patterns, each of which is typed between angle brackets. */
export const SHAPE_NAMES = ['AABB', 'ABAB', 'ABB', 'V一V', 'A不A'] as const;

export type ShapeName = (typeof SHAPE_NAMES)[number];
