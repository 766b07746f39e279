// Tries each part that Jianjin depends on, and changes nothing. One part's failure doesn't hide the others.
import { existsSync } from 'node:fs';
import { access, constants, statfs } from 'node:fs/promises';
import { availableParallelism, cpus, release, totalmem } from 'node:os';
import { dirname, sep } from 'node:path';
import { encoderName, type EncoderSummary } from '../../contract/models.ts';
import { encoderProblems } from '../../engine/errors/encoders.ts';
import { loadOnnxRuntime } from '../../engine/runtime/onnxruntime.ts';
import { VERSION } from '../../engine/version.ts';
import { listBackups } from '../../store/backups/automatic.ts';
import { checkIntegrity, sqliteVersion } from '../../store/database.ts';
import { storageProblem, type Workspace } from '../../store/workspace.ts';
import { listBooks } from '../books/books.ts';
import { holdsEncoder } from '../models/encoders/check.ts';
import { type EncoderRecord, encoderPath, hasEncoder } from '../models/encoders/encoders.ts';
import { describeEncoder, listEncoders } from '../models/encoders/manage.ts';
import { modelFolders, openPack, openTagger } from '../models/models.ts';
import { AutoDevice } from './auto.ts';
import { choiceOf, placementsOf, runtimeFor } from './runtime.ts';

export interface Finding {
  part: string;
  ok: boolean;
  detail: string;
}

type Check = [part: string, describe: () => string | Promise<string>];

const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

export async function diagnose(workspace: Workspace): Promise<Finding[]> {
  const checks: Check[] = [
    ['Jianjin', () => VERSION],
    ['Node.js', () => `${process.versions.node} on ${process.platform} ${process.arch} ${release()}`],
    ['SQLite', sqliteVersion],
    ['ONNX Runtime', async () => String((await loadOnnxRuntime()).env.versions.node)],
    ['Devices', () => `cpu: ${cpus()[0]?.model}, ${availableParallelism()} threads, ${gigabytes(totalmem())}`],
    ...deviceChecks(workspace),
    ['Workspace', () => describeWorkspace(workspace)],
    ...listEncoders(workspace).map((each): Check => [
      `Encoder ${encoderName(each)}`,
      () => tryEncoder(workspace, each),
    ]),
    ...[...modelFolders(workspace).keys()].map((name): Check => [`Model ${name}`, () => tryModel(workspace, name)]),
  ];
  const findings: Finding[] = [];
  for (const [part, describe] of checks) {
    try {
      findings.push({ part, ok: true, detail: await describe() });
    } catch (error) {
      findings.push({ part, ok: false, detail: (error as Error).message.split('\n')[0] });
    }
  }
  return findings;
}

/** A GPU that `auto` turned down is no fault, but a named one that doesn't start is. */
function deviceChecks(workspace: Workspace): Check[] {
  const auto = new AutoDevice(workspace, () => undefined);
  const choice = choiceOf(workspace, {});
  return [
    ['Device setting', () => runtimeFor(workspace, {}, auto).then(() => choice)],
    ...placementsOf(choice, auto).map(({ work, device, reasons }): Check => [
      work.en,
      () => [`On ${device}.`, ...reasons.map(({ en }) => en)].join(' '),
    ]),
  ];
}

async function describeWorkspace(workspace: Workspace): Promise<string> {
  const { folder } = workspace;
  let existing = folder;
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  // The separator makes this fail on a file too.
  await access(existing + sep, constants.W_OK).catch((error: unknown) => {
    throw storageProblem(error, folder);
  });
  const { bavail, bsize } = await statfs(existing);
  workspace.explained(() => checkIntegrity(workspace.reader));
  const [books, backups] = [listBooks(workspace).length, listBackups(folder).length];
  const contents = existing === folder ? `books: ${books}, automatic backups: ${backups}` : 'not created yet';
  return `${folder} (${contents}, ${gigabytes(bavail * bsize)} free)`;
}

/** That an encoder has not been downloaded is no fault. */
async function tryEncoder(workspace: Workspace, encoder: EncoderRecord & EncoderSummary): Promise<string> {
  if (!encoder.present) return describeEncoder(encoder);
  const folder = encoderPath(workspace, encoder);
  if (!(await holdsEncoder(folder, encoder))) throw encoderProblems.encoderDamaged(encoderName(encoder));
  return `${describeEncoder(encoder)}: ${folder}`;
}

async function tryModel(workspace: Workspace, model: string): Promise<string> {
  const pack = openPack(workspace, model);
  pack.check();
  const { encoder } = pack.manifest;
  if (encoder && !hasEncoder(workspace, encoder)) return 'not tried: its encoder is not downloaded';
  const tagger = await openTagger(workspace, { model, uncached: true });
  try {
    const [{ tokens }] = await tagger.tag(['今天天气很好。']);
    return tokens.map(({ word, tag }) => `${word}_${tag}`).join(' ');
  } finally {
    await tagger.close();
  }
}
