// The app shows any `en` or `zh` that the source has, and never a `hint`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { calls } from '../../../main/contract/calls/index.ts';
import { failureOf } from '../../../main/contract/problem.ts';
import { settingsSchema } from '../../../main/engine/adaption/settings.ts';
import { exportProblems } from '../../../main/engine/errors/exports.ts';
import { faultOf, valueProblems } from '../../../main/engine/errors/values.ts';
import { recipeFileSchema } from '../../../main/engine/training/recipe.ts';
import { parseSettings } from '../../../main/service/training/settings-file.ts';

const SOURCES = ['main', 'renderer']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((path) => /\.(ts|svelte)$/.test(path))
  .map((path) => ({ path, code: readFileSync(path, 'utf8') }));

function wordingsIn(node) {
  if (ts.isPropertyAssignment(node) && /^(en|zh)$/.test(node.name.text)) return [node.initializer.getText()];
  const found = [];
  ts.forEachChild(node, (child) => void found.push(...wordingsIn(child)));
  return found;
}

test('no wording names an option, which only the command line adds', () => {
  const wordings = SOURCES.filter(({ code }) => /\bzh:/.test(code)).flatMap(({ path, code }) =>
    wordingsIn(ts.createSourceFile(path, code.replace(/<\/?script.*>/g, ''), ts.ScriptTarget.Latest, true)),
  );
  expect(wordings.length).toBeGreaterThan(1000);
  expect(wordings.filter((wording) => /--[a-z]/.test(wording))).toEqual([]);

  const problem = exportProblems.outputExists('书.txt');
  expect([problem.message, JSON.stringify(failureOf(problem))].map((text) => text.includes('--force'))).toEqual([
    true,
    false,
  ]);
});

test("no refusal of a request or a setting has the validator's text", () => {
  const wrong = ['', '字'.repeat(10_001), -1, 0.5, 1e9, true, null, [], [null], { unknown: 1 }];
  const refusalOf = (schema, value) => {
    try {
      parseSettings(schema, value, '配方');
    } catch (error) {
      return failureOf(error);
    }
  };
  const schemas = [settingsSchema, ...Object.values(calls).map(({ request }) => request)];
  const codes = new Set();
  for (const schema of [recipeFileSchema, ...schemas.flatMap(({ shape = {} }) => Object.values(shape))]) {
    for (const value of wrong) {
      const [issue] = schema.safeParse(value).error?.issues ?? [];
      if (!issue) continue;
      codes.add(issue.code);
      for (const { wording } of [refusalOf(schema, value), valueProblems.requestInvalid(faultOf(issue))]) {
        expect(wording.en + wording.zh).not.toContain(issue.message);
        expect(wording.zh).not.toMatch(/expected|received|invalid|undefined/i);
      }
    }
  }
  expect(codes.size).toBeGreaterThan(5);
  expect(refusalOf(settingsSchema, { topK: 0 }).wording.en).toMatch(/^In 配方, "topK" must be 1 or more\./);

  // Whoever reads a validator's findings words them so, and one that is thrown is shown as any bug is.
  const readers = SOURCES.filter(({ code }) => /\.issues\b|prettifyError/.test(code));
  expect(readers.filter(({ code }) => !/faultOf\(|addIssue\(/.test(code))).toEqual([]);
  expect(failureOf(settingsSchema.safeParse(1).error)).toEqual(failureOf(new Error()));
});
