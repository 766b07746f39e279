import { experimentProblems } from '../errors/experiments.ts';
import type { Branch } from '../network/networks.ts';
import type { ExperimentPlan } from './plan.ts';
import type { ModelResult, SystemOutcome, Scoring } from './results.ts';

/** A stage's result by its digest, if it has one. */
export type Results = (digest: string) => unknown;

/** What tables and figures know of the systems. Each question adds the stages that answer it to the plan. */
export class Findings {
  readonly plan: ExperimentPlan;
  private readonly results: Results;

  constructor(plan: ExperimentPlan, results: Results) {
    this.plan = plan;
    this.results = results;
  }

  outcome(system: string, seed: number, gold?: string, domain?: string): SystemOutcome {
    const model = this.results(this.plan.model(system, seed)) as ModelResult | undefined;
    if (!gold) return { model };
    const scoring = this.results(this.plan.scoring(system, seed, gold, domain)) as Scoring | null | undefined;
    return { model, scoring: scoring ?? undefined };
  }

  /** A watched system's outcome after each iteration, by default through its first branch. Any other has just one. */
  course(system: string, seed: number, gold: string, branch?: Branch): SystemOutcome[] {
    const { watch } = this.plan.system(system);
    if (!watch) return [this.outcome(system, seed, gold)];
    const index = branch ? (watch.branches ?? []).indexOf(branch) : 0;
    if (watch.gold !== gold || !watch.seeds.includes(seed) || index < 0)
      throw experimentProblems.notWatched(this.plan.experiment.name, system);
    const { model } = this.outcome(system, seed);
    return (model?.steps ?? []).map(({ iteration, sentences, scorings }) => ({
      model: { ...model, iterations: iteration, sentences },
      scoring: scorings[index],
    }));
  }
}
