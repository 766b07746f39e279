// Reads an experiment's file, and finds the data and the models that it names.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, parse, resolve } from 'node:path';
import { z } from 'zod';
import { sha256 } from '../../engine/checksum.ts';
import { codeChecksum } from '../../engine/code-checksum.ts';
import { experimentProblems } from '../../engine/errors/experiments.ts';
import { type Experiment, experimentSchema } from '../../engine/experiments/file.ts';
import { type Fields, merged, withLikenesses, withoutNulls } from '../../engine/experiments/inheritance.ts';
import type { Input, Inputs } from '../../engine/experiments/plan.ts';
import { readingProblem } from '../../engine/formats/read/bytes.ts';
import type { RuntimeOptions } from '../../engine/runtime/compile.ts';
import type { Workspace } from '../../store/workspace.ts';
import { ENCODER_FILES } from '../models/encoders/encoders.ts';
import { findModel, findModelFolder } from '../models/models.ts';
import { parseSettings, readSettings } from '../training/settings-file.ts';

const partSchema = z.looseObject({
  include: z.string().optional(),
  systems: z.record(z.string(), z.looseObject({})).default({}),
});

async function withIncluded(path: string, includers: string[]): Promise<Fields> {
  if (includers.includes(path)) throw experimentProblems.circularDefinition(includers[0], [...includers, path]);
  const { include, ...own } = await readSettings(partSchema, path);
  return include ? merged(await withIncluded(resolve(dirname(path), include), [...includers, path]), own) : own;
}

export async function readExperiment(path: string): Promise<Experiment> {
  const { name } = parse(path);
  const fields = await withIncluded(resolve(path), []);
  if (!fields.tables && !fields.figures) throw experimentProblems.nothingToReport(path);
  const systems = withLikenesses(name, fields.systems as Record<string, Fields>);
  return { name, ...parseSettings(experimentSchema, withoutNulls({ ...fields, systems }), path) };
}

/** Asks `find` once for each name. */
function remembering(find: (name: string) => Input): (name: string) => Input {
  const found = new Map<string, Input>();
  return (name) => found.get(name) ?? (found.set(name, find(name)).get(name) as Input);
}

function fileInput(path: string): Input {
  try {
    return { path, identity: sha256(readFileSync(path)) };
  } catch (error) {
    throw readingProblem(error, path);
  }
}

/** Paths are relative to the folder `data`. */
export function inputsOf(workspace: Workspace, data: string, { precision }: RuntimeOptions): Inputs {
  return {
    conditions: { code: codeChecksum.stage(), precision },
    file: remembering((path) => fileInput(resolve(data, path))),
    model: remembering((name) => ({
      path: findModelFolder(workspace, name),
      identity: findModel(workspace, name).checksum,
    })),
    encoder: remembering((idOrFolder) => {
      const path = resolve(data, idOrFolder);
      if (!existsSync(path)) return { path: idOrFolder, identity: idOrFolder };
      return { path, identity: ENCODER_FILES.map((file) => fileInput(join(path, file)).identity).join() };
    }),
  };
}
