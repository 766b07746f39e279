// Exports and backups.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { FORMATS } from '../../../../dist/main/engine/formats/writers.js';

const BACKUP = 'saved.jianjin-backup';

const exporting = (format) => ({
  name: `Export as \`${format}\``,
  kind: 'job',
  // 0.0.0 tags the whole book for each.
  inRelease: format === FORMATS[0] ? undefined : 'skipped',
  async run(user) {
    const output = { destination: user.destination(format), format, separator: '_', byChapter: false, overwrite: true };
    await user.api.startExport({ ...user.reading, output });
    await user.jobs();
    assert.ok(statSync(join(user.folder, format)).size > user.book.characters);
  },
});

const backups = [
  { name: 'Back up', kind: 'job', run: (user) => user.api.backUp({ destination: user.destination(BACKUP) }) },
  {
    name: 'Restore',
    kind: 'job',
    async run(user) {
      await user.api.restore({ from: await user.handles.addSource(join(user.folder, BACKUP)) });
      await user.overview();
    },
  },
  {
    name: 'Quit after a change, with its automatic backup',
    prepare: ({ api, bookId }) => api.renameBook({ bookId, name: '渡口' }),
    run: (user) => user.quit(),
  },
];

export default [
  ...FORMATS.map((format) => ({ needs: 'tagged', waits: [exporting(format)] })),
  {
    needs: 'tagged',
    waits: [
      {
        name: 'Export the word list as a workbook',
        prepare: (user) => user.wordList(),
        run(user) {
          const question = { table: 'frequencies', ...user.scope, unit: 'word', only: '' };
          return user.api.exportTable({ question, format: 'xlsx', destination: user.destination('words.xlsx') });
        },
      },
    ],
  },
  { needs: 'tagged', waits: backups.map((wait) => ({ ...wait, inRelease: 'absent' })) },
];
