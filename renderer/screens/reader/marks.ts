import { Remembered } from '../../shared/state/remembered.svelte.ts';

/** A word is doubtful when all other readings of it together are likelier than it is. */
export const DOUBTFUL_BELOW = 0.5;

export const showChanges = new Remembered('changes', true);
export const showDoubts = new Remembered('doubts', true);
export const showClasses = new Remembered('word classes', false);
