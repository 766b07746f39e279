// How much work an adaption is, in units of labelling one character.
import type { Architecture } from '../network/architecture.ts';
import type { RawSentence } from './labelled.ts';
import { iterationsOf, lengthOf, POLICIES } from './methods.ts';
import type { Settings } from './settings.ts';

/** Rows of a training step, by where their sentences come from. Corrected sentences take some of the last kind's. */
export const ROWS = { source: 4, newest: 4, anySubdomain: 4, corrected: 2 };

const STEPS = { least: 10, most: 50, perRootCharacter: 0.08 };

const TEACHING_STEPS = { least: 50, most: 600, wordsForOne: 40 };

const STEP_COST = 8000;
const TEACHING_STEP_COST = 3000;
/** For each character of the text. */
const DISCOVERY_COST = 1.4;
/** Each iteration labels only what is not yet selected: over a run, about this share of the text. */
const UNSELECTED = 0.7;
/** Multiplications that labelling does in a second on two cores, roughly. */
const SPEED = 6e10;
/** What a character costs outside the network's products, in as many multiplications. */
const OVERHEAD = 7e5;

export type Phase = 'discovering' | 'labelling' | 'training' | 'counting';

/** What the work depends on, besides the settings. */
export interface TextSize {
  characters: number;
  hasCorrections: boolean;
}

export const sizeOfText = (corpus: RawSentence[]): TextSize => ({
  characters: lengthOf(corpus),
  hasCorrections: corpus.some(({ correctedWords }) => correctedWords?.length),
});

/** Training steps in each iteration. They grow more slowly than the text. */
export function stepsFor({ characters, hasCorrections }: TextSize, settings: Settings): number {
  const usual = Math.round(STEPS.perRootCharacter * Math.sqrt(characters));
  const brief = hasCorrections ? undefined : POLICIES[settings.method].stepsWithoutCorrections;
  return settings.steps ?? brief ?? Math.min(Math.max(usual, STEPS.least), STEPS.most);
}

/** Of both rounds together, for checked sentences of so many words. */
export function teachingSteps(words: number, settings: Settings): number {
  const { least, most, wordsForOne } = TEACHING_STEPS;
  return settings.teachingSteps ?? Math.min(Math.max(Math.round(words / wordsForOne), least), most);
}

const teachingCost = (words: number, settings: Settings): number =>
  words > 0 ? TEACHING_STEP_COST * teachingSteps(words, settings) : 0;

/** Teaching comes last, and is this share of a run. `fractionDone` measures the rest. */
export function teachingShare(size: TextSize, checkedWords: number, settings: Settings): number {
  const teaching = teachingCost(checkedWords, settings);
  return teaching / (teaching + costs(size, settings).total);
}

/** Labelling and training are those of one iteration. */
function costs(size: TextSize, settings: Settings): Record<Phase | 'total', number> {
  const { characters } = size;
  const { discovers, mostLabelled } = POLICIES[settings.method];
  const discovering = discovers ? DISCOVERY_COST * characters : 0;
  const labelling = Math.min(UNSELECTED * characters, mostLabelled);
  const training = STEP_COST * stepsFor(size, settings);
  const counting = settings.iterations > 0 ? characters : 0;
  const total = discovering + iterationsOf(settings) * (labelling + training) + counting;
  return { discovering, labelling, training, counting, total };
}

/** A rough guess for two cores. */
export function estimateSeconds(
  size: TextSize,
  settings: Settings,
  architecture: Architecture,
  checkedWords = 0,
): number {
  const { layers, hidden, feedForward, lstm } = architecture;
  const multiplications = OVERHEAD + layers * hidden * (4 * hidden + 2 * feedForward) + 8 * lstm * (hidden + lstm);
  const { total } = costs({ ...size, characters: Math.min(size.characters, settings.mostCharacters) }, settings);
  return ((total + teachingCost(checkedWords, settings)) * multiplications) / SPEED;
}

/** The share of a run that is done when `part` of this phase is. */
export function fractionDone(
  size: TextSize,
  settings: Settings,
  { phase, iteration, part }: { phase: Phase; iteration: number; part: number },
): number {
  const cost = costs(size, settings);
  const earlier = cost.discovering + (iteration - 1) * (cost.labelling + cost.training);
  const before = {
    discovering: 0,
    labelling: earlier,
    training: earlier + cost.labelling,
    counting: cost.total - cost.counting,
  };
  return (before[phase] + part * cost[phase]) / cost.total;
}
