// Refuses settings that make no sense together, or with the base model.
import { variantProblems } from '../errors/variants.ts';
import type { Architecture } from '../network/architecture.ts';
import { iterationsOf, networkOf, POLICIES } from './methods.ts';
import type { Settings } from './settings.ts';

export function checkBranch(settings: Settings): void {
  const { branch } = settings;
  const network = networkOf(settings);
  if (branch && network !== 'mixed' && network !== branch) throw variantProblems.noSuchBranch(network, branch);
}

/** The settings as a run on this base model will follow them. Without adapters, the default network is the vanilla one. */
export function fitSettings(given: Settings, base: string, { adapters }: Architecture): Settings {
  const { method, without, steps, epochs, network = adapters === 'none' ? 'vanilla' : undefined } = given;
  if (without.length > 0 && method !== 'paper') throw variantProblems.onlyPaperDropsConditions(method);
  if (given.iterations === 0 && !POLICIES[method].discovers) throw variantProblems.methodNeedsIterations(method);
  if (steps && epochs) throw variantProblems.stepsOrEpochs();
  if (adapters === 'none' && network && network !== 'vanilla')
    throw variantProblems.networkNeedsAdapters(network, base);
  const settings = { ...given, network, iterations: iterationsOf(given) };
  checkBranch(settings);
  return settings;
}
