import type { z } from 'zod';
import { modelProblems } from '../../engine/errors/models.ts';
import { readBytes } from '../../engine/formats/read/bytes.ts';

/** `source` names where the settings come from, for the message. */
export function parseSettings<Settings>(schema: z.ZodType<Settings>, settings: unknown, source: string): Settings {
  const { data, error } = schema.safeParse(settings);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw modelProblems.badSettings(source, path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

/** Reads a JSON file of settings, such as a recipe. */
export async function readSettings<Settings>(schema: z.ZodType<Settings>, path: string): Promise<Settings> {
  const text = new TextDecoder().decode(await readBytes(path));
  try {
    return parseSettings(schema, JSON.parse(text), path);
  } catch (error) {
    throw error instanceof SyntaxError ? modelProblems.badSettings(path, error.message.replace(/\s+/g, ' ')) : error;
  }
}
