import { Command, Option } from 'commander';
import type { DiscoveryReport } from '../contract/models.ts';
import type { Gain } from '../contract/results.ts';
import { iterationsOf } from '../engine/adaption/methods.ts';
import { METHODS, type Settings, settingsSchema } from '../engine/adaption/settings.ts';
import { exportProblems } from '../engine/errors/exports.ts';
import { notices } from '../engine/errors/notices.ts';
import type { TagColumn } from '../engine/formats/corpora/reader.ts';
import { BRANCHES, NETWORKS } from '../engine/network/networks.ts';
import { CONDITIONS, domainType, TAUGHT } from '../engine/packs/manifest.ts';
import type { PassageKind } from '../engine/text/passage-kinds.ts';
import type { AdaptProgress } from '../service/adaption/run.ts';
import type { ReadBook } from '../service/books/books.ts';
import type { RuntimeRequest } from '../service/devices/runtime.ts';
import { readSettings } from '../service/training/settings-file.ts';
import type { StoredIteration } from '../store/runs-iterations.ts';
import { selectGains, selectRun } from '../store/runs.ts';
import type { Workspace } from '../store/workspace.ts';
import { describeCorpus } from './corpus.ts';
import { dictionaryOf, type DictionaryOptions, withDictionaryOptions } from './dictionary.ts';
import {
  columnOption,
  encodingOption,
  inWorkspace,
  runtimeOf,
  sourcesOf,
  wholeNumber,
  withRuntimeOptions,
} from './options.ts';
import { leaveOutOption, warningLine } from './passages.ts';
import { withProgress } from './progress.ts';

/** The settings that have options of their own, which outrank the file's. */
const OWN_OPTIONS = ['method', 'without', 'sentences', 'network', 'branch', 'iterations', 'seed'] as const;

interface AdaptFlags extends DictionaryOptions, RuntimeRequest, Partial<Pick<Settings, (typeof OWN_OPTIONS)[number]>> {
  name: string;
  model?: string;
  settings?: string;
  encoding?: string;
  leaveOut?: PassageKind[];
  checked?: string[];
  column?: TagColumn;
  resume?: boolean;
}

const GAINS_SHOWN = 5;
const DISCOVERED_SHOWN = 8;
const KIND_LABELS = {
  person: 'people',
  place: 'places',
  organisation: 'organisations',
  thing: 'named things',
  other: 'others',
};

function activity({ phase, iteration }: AdaptProgress): string {
  if (phase === 'discovering' || phase === 'discovered') return 'looking for the text’s own words';
  if (phase === 'teaching') return 'learning from the checked sentences';
  if (phase === 'counting' || phase === 'done') return 'counting the learned words';
  return `iteration ${iteration} · ${phase === 'labelling' ? 'labelling' : 'training'}`;
}

function reportWords({ total, groups, interim }: DiscoveryReport): string {
  const lines = groups.map(({ kind, total, words }) => {
    const shown = words.slice(0, DISCOVERED_SHOWN).map(({ word }) => word);
    return `  ${KIND_LABELS[kind]} (${total}): ${shown.join(' ')}${total > shown.length ? ' …' : ''}`;
  });
  const meanwhile = interim ? [`Until the iterations end, the model “${interim}” has them.`] : [];
  return [`Words discovered: ${total}`, ...lines, ...meanwhile].join('\n');
}

function report({ number, chosen, candidates, rejected, newWords }: StoredIteration): string {
  const turnedAway = `too far ${rejected.oov}, unlisted word ${rejected.lexicon}, unsure ${rejected.confidence}`;
  return `${domainType(number)}: ${chosen} of ${candidates} sentences (${turnedAway}); ${newWords} new words`;
}

function describe({ word, count, before, after }: Gain): string {
  const [was, is] = [before, after].map((words) => words.map((each) => each.word).join(' '));
  return `${word}, ${count} times\n  before: ${was}\n  after:  ${is}`;
}

async function readBooks(paths: string[], encoding?: string): Promise<ReadBook[]> {
  const { readBook } = await import('../service/books/books.ts');
  const { findBookFiles } = await import('../engine/formats/folders.ts');
  const { books: files, skipped } = await findBookFiles(await sourcesOf(paths));
  if (files.length === 0) throw exportProblems.noBooksFound(paths.join(', '));
  const books: ReadBook[] = [];
  for (const { input } of files) books.push(await readBook(input, { encoding }));
  if (skipped.length > 0) console.error(`jianjin: ${notices.filesSkipped(skipped.length, skipped[0]).en}`);
  return books;
}

async function warnOf(workspace: Workspace, runId: number, books: ReadBook[]): Promise<void> {
  const { bookWarnings, listBooks } = await import('../service/books/books.ts');
  const { editionWarnings } = await import('../service/editions/files.ts');
  const { littleToLearn } = await import('../engine/adaption/enough-text.ts');
  const { listPassages, passageNotices } = await import('../service/books/passages.ts');
  // The book of a resumed run may have left the Library.
  const ids = new Set(selectRun(workspace.reader, runId)?.books.map(({ id }) => id));
  const stored = listBooks(workspace).filter(({ id }) => ids.has(id));
  const warnings = [
    ...books.flatMap(bookWarnings),
    ...books.flatMap((book) => editionWarnings(workspace, book)),
    ...littleToLearn(books.map(({ fileName }) => fileName).join(', '), books),
    ...stored.flatMap(({ id, fileName }) => passageNotices(fileName, listPassages(workspace, id))),
  ];
  for (const warning of warnings) console.error(warningLine(warning));
}

async function adapt(workspace: Workspace, paths: string[], options: AdaptFlags): Promise<void> {
  const { startAdaptionOf } = await import('../service/adaption/start.ts');
  const { name, model: base, leaveOut } = options;
  const runtime = await runtimeOf(workspace, options);
  const saved = options.settings ? await readSettings(settingsSchema, options.settings) : settingsSchema.parse({});
  const settings = { ...saved, ...Object.fromEntries(OWN_OPTIONS.map((key) => [key, options[key] ?? saved[key]])) };
  const iterations = iterationsOf(settings);

  const dictionary = (await dictionaryOf(workspace, options))?.entries;
  const books = await readBooks(paths, options.encoding);
  const { checkedInFiles } = await import('../service/adaption/checked-corpora.ts');
  const checked = await checkedInFiles(options.checked ?? [], {
    encoding: options.encoding,
    column: options.column,
    onRead: (preview, path) => console.error(describeCorpus(preview, path)),
  });
  const runId = startAdaptionOf(
    workspace,
    { name, base, settings, dictionary, leaveOut, checked },
    books,
    options.resume,
  );
  await warnOf(workspace, runId, books.splice(0)); // This lets go of the texts too.

  const { runAdaption } = await import('../service/adaption/run.ts');
  const { reportDiscovery } = await import('../service/adaption/history.ts');
  await withProgress(async (progress) => {
    for await (const event of runAdaption(workspace, runId, runtime)) {
      progress.update(event.fraction, activity(event));
      const discovery = event.phase === 'discovered' && reportDiscovery(workspace, runId);
      if (discovery) progress.say(reportWords(discovery));
      if (event.phase === 'selected' && event.summary) progress.say(report(event.summary));
      if (event.phase === 'done' && event.iteration < iterations) {
        progress.say(
          `Ended after ${event.iteration} of ${iterations} iterations: no more sentences met the conditions.`,
        );
      }
    }
  });
  for (const gain of selectGains<Gain>(workspace.reader, runId).slice(0, GAINS_SHOWN)) console.log(describe(gain));
  if (checked.length > 0) console.log(`The domain type “${TAUGHT}” follows the checked sentences, and is the default.`);
  console.log(`Adapted “${name}”.`);
}

export function adaptCommand(): Command {
  const { shape } = settingsSchema;
  const within = ({ minValue, maxValue }: typeof shape.seed.def.innerType): ((text: string) => number) =>
    wholeNumber(minValue as number, maxValue as number);
  return withDictionaryOptions(withRuntimeOptions(new Command('adapt')))
    .description('make a model that has learned these texts')
    .argument('<inputs...>', 'raw texts, folders of them, or - for standard input')
    .requiredOption('--name <name>', "the new model's name")
    .option('--model <base>', 'the model to start from (default: pku)')
    .option('--checked <gold...>', 'checked sentences, in any tag set, whose standard it also learns')
    .addOption(columnOption())
    .addOption(new Option('--method <method>', 'how sentences are selected (default: standard)').choices(METHODS))
    .addOption(
      new Option('--without <condition...>', 'conditions that the paper method leaves out').choices(CONDITIONS),
    )
    .option(
      '--sentences <count>',
      'how many an iteration takes where there is no OOV condition (default: 2000)',
      within(shape.sentences.unwrap()),
    )
    .addOption(
      new Option(
        '--network <network>',
        'what is trained (default: mixed; vanilla for self-training and iterative)',
      ).choices(NETWORKS),
    )
    .addOption(
      new Option('--branch <branch>', 'the branch through which a mixed network tags (default: pgn)').choices(BRANCHES),
    )
    .option(
      '--iterations <count>',
      'how many subdomains to select; 0 only finds the words (default: 11)',
      within(shape.iterations.unwrap()),
    )
    .option('--seed <number>', 'the random seed (default: 1)', within(shape.seed.unwrap()))
    .option('--settings <file>', "the other settings, as JSON, such as an adapted model's recipe.json")
    .option('--resume', 'go on from the last finished iteration')
    .addOption(encodingOption())
    .addOption(leaveOutOption())
    .action((paths: string[], options: AdaptFlags, command: Command) =>
      inWorkspace(command, (workspace) => adapt(workspace, paths, options)),
    );
}
