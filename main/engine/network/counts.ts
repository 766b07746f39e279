// How many numbers a training changes, from its settings alone.
import { adapterPlan } from './adapters.ts';
import type { Architecture } from './architecture.ts';
import { encoderOf } from './encoders/index.ts';
import { domainPlan, type DomainSizes, inherits } from './mixed-parameters.ts';
import { headPlan, type Inventory, trains } from './parameters.ts';
import { countOf, only, type WeightPlan } from './weight-plan.ts';

function taggerPlan(sizes: Architecture, inventory: Inventory): WeightPlan {
  return { ...encoderOf(sizes).plan(sizes, inventory.symbols), ...adapterPlan(sizes), ...headPlan(sizes, inventory) };
}

/** Of a base model. Language models are not counted: they are pre-trained, and then frozen. */
export function trainedParameters(sizes: Architecture, inventory: Inventory, encoderToo: boolean): number {
  return countOf(only(taggerPlan(sizes, inventory), trains(sizes, encoderToo)));
}

export function adaptedParameters(sizes: Architecture, inventory: Inventory, domains: DomainSizes): number {
  const inherited = only(taggerPlan(sizes, inventory), inherits(sizes, domains.network));
  return countOf({ ...inherited, ...domainPlan(sizes, domains) });
}
