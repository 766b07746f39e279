// Refuses settings that make no sense together, or with the base model.
import { variantProblems } from '../errors/variants.ts';
import type { Architecture } from '../network/architecture.ts';
import { networkOf } from './methods.ts';
import type { Settings } from './settings.ts';

export function checkBranch(settings: Settings): void {
  const { branch } = settings;
  const network = networkOf(settings);
  if (branch && network !== 'mixed' && network !== branch) throw variantProblems.noSuchBranch(network, branch);
}

export function checkSettings(settings: Settings, base: string, { adapters }: Architecture): void {
  const { method, without, steps, epochs } = settings;
  const network = networkOf(settings);
  if (without.length > 0 && method !== 'paper') throw variantProblems.onlyPaperDropsConditions(method);
  if (steps && epochs) throw variantProblems.stepsOrEpochs();
  if (network !== 'vanilla' && adapters === 'none') throw variantProblems.networkNeedsAdapters(network, base);
  checkBranch(settings);
}
