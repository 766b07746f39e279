import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ExperimentPlan } from '../../../main/engine/experiments/plan.ts';
import { stagesOf } from '../../../main/engine/experiments/report.ts';
import { listBooks } from '../../../main/service/books/books.ts';
import { evaluateModel } from '../../../main/service/evaluation/evaluate.ts';
import { dropExperiment, listExperiments, openLab } from '../../../main/service/experiments/lab.ts';
import { readExperiment } from '../../../main/service/experiments/reading.ts';
import { runExperiments, surveyExperiments } from '../../../main/service/experiments/run.ts';
import { foldersIn, modelsFolder } from '../../../main/service/models/models.ts';
import { insertEntries } from '../../../main/store/dictionary.ts';
import { jianjin } from '../../support/cli.ts';
import { problemOf, scratchFolder } from '../../support/texts.ts';
import { CORPUS_PATH, GOLD, RECIPE } from '../../support/tiny-model.ts';
import { drain, snapshot, STORY, scratchWorkspace } from '../../support/tiny-workspace.ts';

const COMMON = {
  title: 'Trial',
  source: { train: ['tagged.txt'], dev: 'tagged.txt' },
  gold: { story: { file: 'tagged.txt', label: 'Story' } },
  systems: {
    given: { model: 'pku' },
    trained: {
      recipe: {
        architecture: { ...RECIPE.architecture, layers: 1, features: 'none' },
        rows: 2,
        steps: 12,
        learningRate: 0.02,
      },
    },
    adapted: {
      base: 'trained',
      raw: ['story.txt'],
      adaption: {
        method: 'iterative',
        network: 'mixed',
        sentences: 5,
        iterations: 2,
        steps: 3,
        embedding: 3,
        learningRate: 0.01,
      },
      watch: { gold: 'story', seeds: [1], branches: ['pgn', 'var'] },
    },
  },
  tables: { scores: { title: 'Scores', columns: [{ gold: 'story', measures: ['cws.f1', 'pos.f1', 'parameters'] }] } },
};

const rowsOf = (...systems) => ({ rows: systems.map((system) => ({ label: system, system })) });
const COURSE = {
  course: {
    title: 'Course',
    gold: 'story',
    measure: 'pos.f1',
    x: 'iterations',
    series: ['pgn', 'var'].map((branch) => ({ label: branch, systems: ['adapted'], branch })),
  },
};

/** A workspace, and a folder with the data and these experiment files. */
function prepared(experiments) {
  const workspace = scratchWorkspace();
  const data = scratchFolder();
  copyFileSync(CORPUS_PATH, join(data, 'tagged.txt'));
  writeFileSync(join(data, 'story.txt'), STORY);
  writeFileSync(join(data, 'common.json'), JSON.stringify(COMMON));
  const files = Object.entries(experiments).map(([name, own]) => {
    writeFileSync(join(data, `${name}.json`), JSON.stringify({ include: 'common.json', ...own }));
    return join(data, `${name}.json`);
  });
  const lab = openLab(workspace);
  onTestFinished(() => lab.close());
  const request = { files, data, runtime: { threads: 1 } };
  return { workspace, lab, request, results: join(data, 'results'), run: () => runExperiments(workspace, request) };
}

const begun = (events) => events.filter(({ phase }) => phase === 'begun').map(({ stage }) => stage.label);
const modelsIn = (workspace) => foldersIn(modelsFolder(workspace));

test("a run that is broken off again and again, beside a user's dictionary, ends as an unbroken one does", async () => {
  const experiments = { trial: { ...rowsOf('trained', 'adapted'), figures: COURSE } };
  const [unbroken, broken] = [prepared(experiments), prepared(experiments)];
  await drain(unbroken.run());
  const course = readFileSync(join(unbroken.results, 'trial/course.csv'), 'utf8');
  expect(course.match(/^\w+,\d/gm)).toEqual(['pgn,1', 'pgn,2', 'var,1', 'var,2']);

  broken.workspace.write((db) => insertEntries(db, [{ word: '船工解', tag: 'v', force: true }]));
  const checkpoints = () => foldersIn(join(broken.lab.folder, 'unfinished'));
  const stop = async (label, isTime) => {
    let [current, count] = ['', 0];
    for await (const event of broken.run()) {
      if (event.phase === 'begun') current = event.stage.label;
      if (event.phase === 'working' && current === label && isTime(++count)) return;
    }
    throw new Error('It ran to its end');
  };
  await stop('trained, seed 1', (count) => count === 5);
  // Between the first iteration's checkpoint and its scoring.
  await stop('adapted, seed 1', () => checkpoints().length > 0);
  expect(begun(await drain(broken.run()))).toEqual(['adapted, seed 1', 'adapted, seed 1, on story']);

  expect(snapshot(broken.results)).toEqual(snapshot(unbroken.results));
  expect(snapshot(modelsFolder(broken.lab))).toEqual(snapshot(modelsFolder(unbroken.lab)));
  expect([modelsIn(broken.workspace), listBooks(broken.workspace)]).toEqual([[], []]);
});

test('experiments share stages, score as `evaluate` does, and drop only what is theirs alone', async () => {
  const missing = { label: 'missing', system: 'given', domain: 'ST_3' };
  const { workspace, lab, request, results, run } = prepared({
    first: { rows: [...rowsOf('given').rows, missing] },
    second: rowsOf('given', 'trained'),
  });
  const done = async () =>
    (await surveyExperiments(workspace, request)).map(({ stages }) => stages.filter((s) => s.seconds >= 0).length);
  expect(await done()).toEqual([0, 0]);
  expect(existsSync(lab.folder)).toBe(false);

  expect(begun(await drain(run()))).toHaveLength(5);
  expect(await done()).toEqual([3, 4]);
  expect(begun(await drain(run()))).toEqual([]);
  const evaluation = evaluateModel(workspace, GOLD, { model: 'pku' });
  await evaluation.next();
  const { cws, pos } = (await evaluation.next()).value.scores;
  const page = readFileSync(join(results, 'first/README.md'), 'utf8').replace(/ +/g, ' ');
  expect(page).toContain(`| given | 1 | ${cws.f1.toFixed(2)} | ${pos.f1.toFixed(2)} |`);
  expect(page).toContain('| missing | 1 | – | – |');

  expect(await dropExperiment(workspace, 'second')).toBe(2);
  expect([await done(), modelsIn(lab).length]).toEqual([[3, 2], 1]);
  await dropExperiment(workspace, 'first');
  expect([listExperiments(workspace), modelsIn(lab), modelsIn(workspace)]).toEqual([[], [], []]);
  expect((await problemOf(() => dropExperiment(workspace, 'first'))).code).toBe('experimentUnknown');
});

test('gold with another tag set is scored through the classes that the file gives, and not without them', async () => {
  const tags = [...new Set(GOLD.flat().map(({ tag }) => tag))];
  const classes = Object.fromEntries(tags.map((tag) => [`class ${tag}`, `${tag} X${tag}`]));
  const gold = {
    upper: { file: 'upper.txt', label: 'U' },
    bridged: { file: 'other.txt', label: 'B', classes },
    foreign: { file: 'other.txt', label: 'F' },
  };
  const columns = ['story', 'upper', 'bridged', 'foreign'].map((gold) => ({ gold, measures: ['pos.f1'] }));
  const { request, results, run } = prepared({ trial: { ...rowsOf('given'), gold, tables: { scores: { columns } } } });
  const corpus = readFileSync(CORPUS_PATH, 'utf8');
  writeFileSync(join(request.data, 'upper.txt'), corpus.toUpperCase());
  writeFileSync(join(request.data, 'other.txt'), corpus.replace(/[a-z]+/g, 'X$&'));
  await drain(run());
  expect(readFileSync(join(results, 'trial/README.md'), 'utf8')).toMatch(
    /given +\| +1 \| +([1-9][\d.]+) \| +\1 \| +\1 \| +– \|/,
  );
});

test('a run passes over a stage that another holds, waits for it, and neither does a stage twice', async () => {
  const { workspace, run } = prepared({ trial: rowsOf('trained', 'given') });
  const [holder, other] = [run(), run()];
  const held = [(await holder.next()).value];
  const passed = [];
  while (passed.at(-1)?.phase !== 'waiting') passed.push((await other.next()).value);
  expect(begun(passed)).toEqual(['given', 'given, on story']);
  expect((await problemOf(() => dropExperiment(workspace, 'trial'))).code).toBe('experimentRunning');

  held.push(...(await drain(holder)));
  expect(begun(held)).toEqual(['trained, seed 1', 'trained, seed 1, on story']);
  expect((await drain(other)).map(({ phase }) => phase)).toEqual(['written']);
});

test('the command reports a stage that fails, finishes the experiments that can be, and fails', async () => {
  const { workspace, request, results } = prepared({
    bad: { ...rowsOf('given'), gold: { story: { file: 'common.json' } } },
    good: rowsOf('given'),
  });
  const args = ['experiment', ...request.files, '--data', request.data, '--device', 'cpu'];
  const { status, stdout, stderr } = await jianjin(workspace.folder, ...args);
  expect([status, stdout]).toEqual([1, `${join(results, 'good', 'README.md')}\n`]);
  expect(stderr).toMatch(/scoring given, on story: .*common\.json[^]*unfinished: bad\./);
  expect((await jianjin(workspace.folder, ...args, '--dry-run')).stdout).toContain('Stages done: 2. To do: 1.');
});

test.each([
  ['fileMissing', { ...rowsOf('adapted'), systems: { adapted: { raw: ['absent.txt'] } } }],
  ['unknownModel', { ...rowsOf('given'), systems: { given: { model: 'absent' } } }],
  ['badSettings', { ...rowsOf('given'), systems: { adapted: { adaption: { stepz: 3 } } } }],
  ['badSettings', {}],
  ['nothingToReport', { tables: null }],
  ['circularDefinition', { include: 'second.json' }],
])('%s in any file is refused before any work: %j', async (code, second) => {
  const { lab, run } = prepared({ first: rowsOf('given'), second });
  expect((await problemOf(() => drain(run()))).code).toBe(code);
  expect(existsSync(lab.folder)).toBe(false);
});

test("every shipped file can be planned, and the paper's last table and figure only score what Table 2 made", async () => {
  const folder = fileURLToPath(new URL('../../../docs/experiments', import.meta.url));
  const input = (name) => ({ path: name, identity: name });
  const models = {};
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
    const plan = new ExperimentPlan(await readExperiment(join(folder, file)), {
      file: input,
      model: input,
      conditions: {},
    });
    models[file] = stagesOf(plan).flatMap(({ digest, work }) => (work.kind === 'scoring' ? [] : digest));
    expect(models[file].length).toBeGreaterThan(1);
  }
  expect(models['table-2.json']).toEqual(
    expect.arrayContaining([...models['table-6.json'], ...models['figure-5.json']]),
  );
});
