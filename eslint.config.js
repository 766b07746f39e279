import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ELECTRON = { regex: '^electron(/|$)', message: 'Only main/desktop and preload may import Electron.' };
const SQLITE = { regex: '^better-sqlite3', message: 'Only main/store may import SQLite.' };
const layers = (...names) => ({
  regex: `^(\\.\\./)+(main/)?(${names.join('|')})/`,
  message: 'Imports point one way: hosts → service → store and engine.',
});
const HOSTS = ['cli', 'web', 'desktop', 'renderer', 'preload'];
const OUTSIDE_ENGINE = [ELECTRON, SQLITE, layers('contract', 'store', 'service', ...HOSTS)];
const ENGINE_ORDER = [
  ['errors'],
  ['text'],
  ['runtime'],
  ['network'],
  ['tagging'],
  ['packs', 'formats', 'scoring', 'counting', 'people'],
  ['training', 'discovery', 'style', 'review'],
  ['adaption', 'self-check'],
  ['experiments'],
];
const MAIN = { regex: '^node:|/main/(?!contract/)', message: 'The renderer imports only the contract from main.' };
const RENDERER = fileURLToPath(new URL('renderer', import.meta.url));
const RENDERER_ZONES = [
  { target: 'shared', from: 'screens' },
  { target: ['shared', 'screens'], from: 'shell' },
  ...readdirSync(`${RENDERER}/screens`).map((name) => ({ target: `screens/${name}`, from: 'screens', except: [name] })),
].map((zone) => ({ ...zone, message: 'What two screens use belongs in renderer/shared.' }));
const forbid = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });

export default defineConfig(
  globalIgnores(['dist', 'release']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['renderer/**', 'preload/**', 'test/e2e/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{main,preload,renderer}/**/*.{ts,cts,svelte}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['main/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['main/**'],
    ignores: ['main/engine/disk.ts', 'main/scripts/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name=/^(rm|rename|cp|unlink)(Sync)?$/]',
          message: 'These fail on Windows now and then: use engine/disk.ts.',
        },
      ],
    },
  },
  { files: ['main/{engine,store,service}/**'], rules: { 'no-console': 'error' } },
  {
    files: ['{main,renderer}/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/extensions': ['.ts'], 'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] } },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-duplicates': ['error', { 'prefer-inline': true }],
    },
  },
  forbid(['main/engine/**'], ...OUTSIDE_ENGINE),
  ...ENGINE_ORDER.flatMap((row, index) =>
    row.map((folder) => {
      const later = ENGINE_ORDER.slice(index)
        .flat()
        .filter((other) => other !== folder);
      const message = 'A folder of the engine imports only those in the rows above it in ENGINE_ORDER.';
      return forbid([`main/engine/${folder}/**`], ...OUTSIDE_ENGINE, {
        regex: `^(\\.\\./)+(${later.join('|')})/`,
        message,
      });
    }),
  ),
  forbid(['main/contract/**'], ELECTRON, SQLITE, layers('service', ...HOSTS)),
  forbid(['main/store/**'], ELECTRON, layers('service', ...HOSTS)),
  forbid(['main/service/**'], ELECTRON, SQLITE, layers(...HOSTS)),
  forbid(['main/{cli,web}/**'], ELECTRON, SQLITE, layers('desktop')),
  forbid(['main/desktop/**'], SQLITE),
  forbid(['renderer/**'], ELECTRON, MAIN),
  {
    files: ['renderer/**/*.{ts,svelte}'],
    plugins: { 'import-x': importX },
    rules: { 'import-x/no-restricted-paths': ['error', { basePath: RENDERER, zones: RENDERER_ZONES }] },
  },
);
