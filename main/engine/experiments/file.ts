// What an experiment file holds, once all that it inherits has been merged in.
import { z } from 'zod';
import { settingsSchema } from '../adaption/settings.ts';
import { BRANCHES } from '../network/networks.ts';
import { recipeFileSchema } from '../training/recipe.ts';
import { MOST_SERIES } from './chart.ts';
import { type MeasureName, MEASURES } from './results.ts';

const name = z.string().min(1);
const names = z.array(name).min(1);
const seed = settingsSchema.shape.seed.unwrap();
const seeds = z
  .array(seed)
  .min(1)
  .refine((list) => new Set(list).size === list.length, 'a seed is given twice');
const branch = z.enum(BRANCHES);
const domain = z.string().regex(/^(S|ST_[1-9]\d*)$/, 'give S or ST_n');
const measure = z.enum(Object.keys(MEASURES) as MeasureName[]);
/** A table's or a figure's key names its files. */
const key = z.string().regex(/^[a-z0-9-]+$/);

const goldSchema = z.strictObject({
  file: name,
  label: name,
  /** The domain type that an adapted model reads it as. By default its last. */
  domain: domain.optional(),
  /** Each word class with its tags, between spaces. POS is then scored by class. */
  classes: z.record(name, z.string()).optional(),
});

/** The keys that a system may have: one that is given or trained, and one that is adapted. */
const KINDS = [['model'], ['recipe', 'encoder', 'raw'], ['recipe', 'encoderFrom', 'raw']];
const ADAPTED = ['base', 'raw', 'adaption', 'watch'];

const systemSchema = z
  .strictObject({
    /** A shipped model, or one of the workspace's. */
    model: name.optional(),
    recipe: recipeFileSchema.optional(),
    /** A BERT's name or folder. */
    encoder: name.optional(),
    /** The system whose encoder it starts from. */
    encoderFrom: name.optional(),
    /** The system that it adapts. */
    base: name.optional(),
    raw: names.optional(),
    /** Its `selectionsOf` names a system. */
    adaption: settingsSchema.extend({ seed: seed.optional() }).optional(),
    /** What is scored after every iteration. */
    watch: z.strictObject({ gold: name, seeds, branches: z.array(branch).min(1).optional() }).optional(),
  })
  .refine(
    (system) =>
      (system.base && system.raw ? [ADAPTED] : KINDS).some((keys) =>
        Object.keys(system).every((k) => keys.includes(k)),
      ),
    'give a model; or a recipe, with an encoder or encoderFrom if any; or a base with raw text',
  );

const columnsSchema = z
  .strictObject({
    gold: name.optional(),
    measures: z.array(measure).min(1),
    /** Shows the difference from this system, and for an F1 its significance. */
    against: name.optional(),
  })
  .refine(({ gold, measures }) => gold || measures.every((each) => !MEASURES[each].needsGold), 'a score needs a gold');

const rowSchema = z.strictObject({
  label: name,
  /** One system, or one for each gold. */
  system: z.union([name, z.record(name, name)]),
  seeds: seeds.optional(),
  domain: domain.optional(),
});

const rows = z.array(rowSchema).min(1);
const caption = { title: name, note: z.string().optional() };

const tableSchema = z.strictObject({
  ...caption,
  columns: z.array(columnsSchema).min(1),
  rows: rows.optional(),
});

const seriesSchema = z.strictObject({
  label: name,
  systems: names,
  seeds: seeds.optional(),
  branch: branch.optional(),
});

const rising = z
  .array(z.number())
  .min(2)
  .refine((list) => list.every((value, i) => i === 0 || value > list[i - 1]), 'each must be above the one before');

const figureSchema = z
  .strictObject({
    ...caption,
    gold: name,
    measure,
    x: z.union([
      z.enum(['iterations', 'sentences']),
      /** Groups of the gold's sentences, by the least number of OOV words in each. */
      z.strictObject({ oov: rising }),
      /** A value for each of a series' systems. */
      z.strictObject({ label: name, values: rising }),
    ]),
    series: z.array(seriesSchema).min(1).max(MOST_SERIES),
  })
  .refine(
    ({ x, series }) =>
      typeof x === 'string' || series.every(({ systems }) => systems.length === ('oov' in x ? 1 : x.values.length)),
    'a series needs one system for OOV groups, and otherwise one for each value of x',
  );

export const experimentSchema = z
  .strictObject({
    ...caption,
    source: z.strictObject({ train: names, dev: name }),
    gold: z.record(name, goldSchema),
    systems: z.record(name, systemSchema),
    seeds: seeds.default([1]),
    /** For the tables that have none of their own. */
    rows: rows.optional(),
    tables: z.record(key, tableSchema).default({}),
    figures: z.record(key, figureSchema).default({}),
  })
  .refine(({ tables, rows }) => rows || Object.values(tables).every((table) => table.rows), 'a table has no rows')
  .refine(
    ({ tables, figures }) => Object.keys(tables).every((each) => !Object.hasOwn(figures, each)),
    'a table and a figure have the same key',
  );

/** `name` is its file's, without the extension. */
export type Experiment = z.infer<typeof experimentSchema> & { name: string };
export type System = z.infer<typeof systemSchema>;
export type Gold = z.infer<typeof goldSchema>;
export type ReportTable = z.infer<typeof tableSchema>;
export type TableRow = z.infer<typeof rowSchema>;
export type Figure = z.infer<typeof figureSchema>;
