import { expect, test } from 'vitest';
import { removeBook, renameBook } from '../../../main/service/books/books.ts';
import { excludePassage, setChapters } from '../../../main/service/books/outline.ts';
import { saveEntry } from '../../../main/service/corrections/dictionary.ts';
import { updateIndex } from '../../../main/service/counts/indexing.ts';
import { saveGroup, saveSubcorpus } from '../../../main/service/counts/saved.ts';
import { countsStamp } from '../../../main/service/counts/stamp.ts';
import { insertJob } from '../../../main/store/jobs.ts';
import { addTagged, FERRY, PKU } from '../../support/counting.ts';
import { scratchWorkspace } from '../../support/tiny-workspace.ts';

test('the stamp changes with all that a count depends on, and not with a job', async () => {
  const workspace = scratchWorkspace();
  const { bookId } = await addTagged(workspace, '渡口', FERRY);
  const model = { name: 'mine', checksum: 'first' };
  const stamps = [countsStamp(workspace, [model])];
  workspace.write((db) => insertJob(db, { kind: 'export', title: '渡口', subject: '' }, {}));
  expect(countsStamp(workspace, [model])).toBe(stamps[0]);

  const changes = [
    () => (model.checksum = 'second'),
    () => renameBook(workspace, bookId, '河边'),
    () => setChapters(workspace, bookId, [{ start: 0, title: '全书' }]),
    () => excludePassage(workspace, bookId, { start: 0, end: 1 }),
    () => saveGroup(workspace, { name: '阿苇', list: '阿苇 苇哥' }),
    () => saveSubcorpus(workspace, { name: '合集', parts: [{ bookId }] }),
    () => saveEntry(workspace, { model: 'pku', entry: { word: '书箱', force: true } }),
    () => updateIndex(workspace, bookId, PKU, {}),
    () => removeBook(workspace, bookId),
  ];
  for (const change of changes) {
    await change();
    const stamp = countsStamp(workspace, [model]);
    expect(stamps, String(change)).not.toContain(stamp);
    stamps.push(stamp);
  }
});
