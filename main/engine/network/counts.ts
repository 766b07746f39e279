// How many numbers a training changes, from its settings alone.
import type { Architecture } from './architecture.ts';
import { domainPlan, type DomainSizes, inherits } from './mixed-parameters.ts';
import { adapterPlan, encoderPlan, headPlan, type Inventory, trains } from './parameters.ts';
import { countOf, only, type Plan } from './plan.ts';

function taggerPlan(sizes: Architecture, inventory: Inventory): Plan {
  return { ...encoderPlan(sizes, inventory), ...adapterPlan(sizes), ...headPlan(sizes, inventory) };
}

/** Of a base model. Language models are not counted: they are pre-trained, and then frozen. */
export function trainedParameters(sizes: Architecture, inventory: Inventory, encoderToo: boolean): number {
  return countOf(only(taggerPlan(sizes, inventory), trains(sizes, encoderToo)));
}

export function adaptedParameters(sizes: Architecture, inventory: Inventory, domains: DomainSizes): number {
  const inherited = only(taggerPlan(sizes, inventory), inherits(sizes, domains.network));
  return countOf({ ...inherited, ...domainPlan(sizes, domains) });
}
