// Turns systems into stages. A stage's digest covers all that decides its result and nothing that only names it, so
// the systems and experiments that ask for the same work share one stage.
import { basename } from 'node:path';
import { type Settings, settingsSchema } from '../adaption/settings.ts';
import { sha256 } from '../checksum.ts';
import { experimentProblems } from '../errors/experiments.ts';
import type { Branch } from '../network/networks.ts';
import { mapValues } from '../runtime/arrays.ts';
import type { TagClasses } from '../text/tag-classes.ts';
import type { GivenRecipe } from '../training/recipe.ts';
import type { Experiment, Gold, System } from './file.ts';
import { isFields } from './inheritance.ts';

/** Something that a stage reads: where it is now, and what tells it from any other. */
export interface Input {
  path: string;
  identity: string;
}

/** Finds what an experiment file names. */
export interface Inputs {
  file(path: string): Input;
  model(name: string): Input;
  encoder(idOrFolder: string): Input;
  /** Whatever else decides every result. */
  conditions: object;
}

export interface GoldInput {
  file: Input;
  classes?: TagClasses;
}

/** A stage that makes a model names it by its digest, and so do the stages that use that model. */
export type StageWork =
  | { kind: 'copying'; model: Input }
  | {
      kind: 'training';
      corpora: Input[];
      dev: Input;
      raw?: Input[];
      encoder?: Input;
      encoderFrom?: string;
      recipe: GivenRecipe;
    }
  | {
      kind: 'adaption';
      base: string;
      raw: Input[];
      settings: Settings;
      watch?: { gold: GoldInput; branches?: Branch[] };
    }
  | { kind: 'scoring'; model: string; gold: GoldInput; domain?: string };

export interface Stage {
  digest: string;
  label: string;
  /** The digests of the stages that must be done first. */
  needs: string[];
  work: StageWork;
}

const DIGEST_LENGTH = 16;

/** Leaves out where inputs are, and the order of keys, but for a recipe's `rates`, of which the first to fit counts. */
function canonical(key: string, value: unknown): unknown {
  if (!isFields(value) || key === 'rates') return value;
  return value.identity ?? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export class ExperimentPlan {
  readonly experiment: Experiment;
  private readonly inputs: Inputs;
  private readonly asked = new Map<string, Stage>();

  constructor(experiment: Experiment, inputs: Inputs) {
    this.experiment = experiment;
    this.inputs = inputs;
  }

  /** All that were asked for so far, each after those that it needs. */
  get stages(): Stage[] {
    return [...this.asked.values()];
  }

  system(name: string): System {
    return this.defined('systems', this.experiment.systems, name);
  }

  gold(name: string): Gold {
    return this.defined('gold', this.experiment.gold, name);
  }

  /** The digest of the stage that makes a system's model. `seed` serves wherever the system gives none. */
  model(name: string, seed: number, dependants: string[] = []): string {
    if (dependants.includes(name))
      throw experimentProblems.circularDefinition(this.experiment.name, [...dependants, name]);
    const { model, recipe, encoder, encoderFrom, base, raw = [], adaption, watch } = this.system(name);
    if (model) return this.add(name, [], { kind: 'copying', model: this.inputs.model(model) });

    const needs: string[] = [];
    const needed = (other: string | undefined): string | undefined => {
      if (other) needs.push(this.model(other, seed, [...dependants, name]));
      return other && needs.at(-1);
    };
    const files = (paths: string[]): Input[] => paths.map((path) => this.inputs.file(path));
    const ownSeed = (adaption ?? recipe)?.seed ?? seed;
    const label = `${name}, seed ${ownSeed}`;
    if (base) {
      const settings = { ...adaption, seed: ownSeed, selectionsOf: needed(adaption?.selectionsOf) };
      return this.add(label, needs, {
        kind: 'adaption',
        base: needed(base) as string,
        raw: files(raw),
        settings: settingsSchema.parse(settings),
        watch: watch?.seeds.includes(seed) ? { gold: this.goldInput(watch.gold), branches: watch.branches } : undefined,
      });
    }
    const { train, dev } = this.experiment.source;
    return this.add(label, needs, {
      kind: 'training',
      // A recipe knows a corpus by its file's name.
      corpora: files(train).map(({ path, identity }) => ({ path, identity: `${basename(path)} ${identity}` })),
      dev: this.inputs.file(dev),
      raw: raw.length > 0 ? files(raw) : undefined,
      encoder: encoder ? this.inputs.encoder(encoder) : undefined,
      encoderFrom: needed(encoderFrom),
      recipe: { ...recipe, seed: ownSeed },
    });
  }

  /** The digest of the stage that scores a system's model. */
  scoring(name: string, seed: number, gold: string, domain = this.gold(gold).domain): string {
    const model = this.model(name, seed);
    const label = `${this.asked.get(model)?.label}, on ${gold}${domain ? ` as ${domain}` : ''}`;
    return this.add(label, [model], { kind: 'scoring', model, gold: this.goldInput(gold), domain });
  }

  private goldInput(name: string): GoldInput {
    const { file, classes } = this.gold(name);
    return { file: this.inputs.file(file), classes: classes && mapValues(classes, (tags) => tags.trim().split(/\s+/)) };
  }

  private add(label: string, needs: string[], work: StageWork): string {
    const deciding = JSON.stringify([this.inputs.conditions, work], canonical);
    const digest = sha256(deciding).slice(0, DIGEST_LENGTH);
    if (!this.asked.has(digest)) this.asked.set(digest, { digest, label, needs, work });
    return digest;
  }

  private defined<Value>(section: string, definitions: Record<string, Value>, name: string): Value {
    if (!Object.hasOwn(definitions, name)) throw experimentProblems.nameUndefined(this.experiment.name, section, name);
    return definitions[name];
  }
}
