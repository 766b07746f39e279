// How many numbers a training changes, from its settings alone.
import { adapterPlan } from './adapters.ts';
import type { Architecture } from './architecture.ts';
import { encoderOf } from './encoders/index.ts';
import { domainPlan, type DomainSizes, inherits } from './mixed-parameters.ts';
import { headPlan, type Inventory, trains } from './parameters.ts';
import { countOf, only, type WeightPlan } from './weight-plan.ts';

function taggerPlan(architecture: Architecture, inventory: Inventory): WeightPlan {
  return {
    ...encoderOf(architecture).plan(architecture, inventory.symbols),
    ...adapterPlan(architecture),
    ...headPlan(architecture, inventory),
  };
}

/** Of a base model. Language models are not counted: they are pre-trained, and then frozen. */
export function trainedParameters(architecture: Architecture, inventory: Inventory, encoderToo: boolean): number {
  return countOf(only(taggerPlan(architecture, inventory), trains(architecture, encoderToo)));
}

export function adaptedParameters(architecture: Architecture, inventory: Inventory, domains: DomainSizes): number {
  const inherited = only(taggerPlan(architecture, inventory), inherits(architecture, domains.network));
  return countOf({ ...inherited, ...domainPlan(architecture, domains) });
}
