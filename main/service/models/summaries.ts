// The models as the screens know them.
import { statSync } from 'node:fs';
import type { ModelSummary } from '../../contract/models.ts';
import { selectBooksOfFiles } from '../../store/books.ts';
import { selectRuns } from '../../store/runs.ts';
import type { Workspace } from '../../store/workspace.ts';
import { hasEncoder } from './encoders/encoders.ts';
import { modelFolders, type ModelInfo } from './models.ts';

export function summariesOf(workspace: Workspace, models: ModelInfo[]): ModelSummary[] {
  const [runs, folders] = [selectRuns(workspace.reader), modelFolders(workspace)];
  const madeAt = (name: string): string | undefined =>
    runs.find((run) => run.name === name)?.finishedAt ??
    statSync(folders.get(name) ?? '', { throwIfNoEntry: false })?.mtime.toISOString();
  const baseOf = ({ base, baseChecksum }: NonNullable<ModelInfo['adaption']>): string => {
    const copies = models.filter(({ checksum }) => checksum === baseChecksum).map(({ name }) => name);
    return copies.includes(base) ? base : (copies.at(0) ?? base);
  };
  return models.map(({ name, checksum, shipped, encoder, domains, tags, terms, training, adaption }) => ({
    name,
    checksum,
    shipped,
    ready: !encoder || hasEncoder(workspace, encoder),
    madeAt: madeAt(name) ?? '',
    base: adaption && baseOf(adaption),
    bookIds: selectBooksOfFiles(workspace.reader, adaption?.books.map((book) => book.checksum) ?? []).map(
      ({ id }) => id,
    ),
    domains,
    tags,
    taught: adaption?.taught && { tags: adaption.taught.tags, upos: adaption.taught.upos },
    terms,
    holdsCorpus: training.holdsCorpus,
  }));
}
