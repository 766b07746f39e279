// How much work an adaption is.
import type { Settings } from './settings.ts';

/** Rows of a training step, by where their sentences come from. */
export const ROWS = { source: 4, newest: 4, anySubdomain: 4 };

const STEPS = { least: 10, most: 80, perRootCharacter: 0.12 };

/** In units of labelling one character. */
const STEP_COST = 2800;
/** Each iteration labels only what is not yet selected: over a run, about this share of the text. */
const UNSELECTED = 0.7;
/** Characters labelled in a second on two cores, roughly. */
const LABELLING_SPEED = 12_000;

/** Training steps in each iteration. They grow more slowly than the text. */
export function stepsFor(characters: number, settings: Settings): number {
  const steps = Math.round(STEPS.perRootCharacter * Math.sqrt(characters));
  return settings.steps ?? Math.min(Math.max(steps, STEPS.least), STEPS.most);
}

/** The cost of an iteration's two halves. */
function costs(characters: number, settings: Settings): { labelling: number; training: number } {
  return { labelling: UNSELECTED * characters, training: STEP_COST * stepsFor(characters, settings) };
}

const totalCost = (characters: number, settings: Settings): number => {
  const { labelling, training } = costs(characters, settings);
  return settings.iterations * (labelling + training) + characters;
};

/** A rough guess for the compact encoder on two cores. */
export function estimateSeconds(characters: number, settings: Settings): number {
  return totalCost(Math.min(characters, settings.mostCharacters), settings) / LABELLING_SPEED;
}

/** The share of a run that is done when `part` of this phase is. */
export function fractionDone(
  characters: number,
  settings: Settings,
  { phase, iteration, part }: { phase: 'labelling' | 'training' | 'counting'; iteration: number; part: number },
): number {
  const { labelling, training } = costs(characters, settings);
  const total = totalCost(characters, settings);
  if (phase === 'counting') return 1 - ((1 - part) * characters) / total;
  const within = phase === 'labelling' ? part * labelling : labelling + part * training;
  return ((iteration - 1) * (labelling + training) + within) / total;
}
