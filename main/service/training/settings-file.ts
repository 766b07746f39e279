import type { z } from 'zod';
import { faultOf, valueProblems } from '../../engine/errors/values.ts';
import { readBytes } from '../../engine/formats/read/bytes.ts';

/** `source` names where the settings come from, for the message. */
export function parseSettings<Settings>(schema: z.ZodType<Settings>, settings: unknown, source: string): Settings {
  const { data, error } = schema.safeParse(settings);
  if (!error) return data;
  const [issue] = error.issues;
  throw valueProblems.badSettings(source, issue.path.join('.'), faultOf(issue));
}

/** Reads a JSON file of settings, such as a recipe. */
export async function readSettings<Settings>(schema: z.ZodType<Settings>, path: string): Promise<Settings> {
  const text = new TextDecoder().decode(await readBytes(path));
  try {
    return parseSettings(schema, JSON.parse(text), path);
  } catch (error) {
    throw error instanceof SyntaxError
      ? valueProblems.settingsNotJson(path, error.message.replace(/\s+/g, ' '))
      : error;
  }
}
