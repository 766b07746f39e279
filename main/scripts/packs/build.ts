// Trains a shipped pack again, and puts it in native-models. It can be stopped, and goes on where it was.
//
//   npm run packs -- pku|pku-large|ud DATA WORK [THREADS]
import { defaultThreads } from '../../engine/runtime/session.ts';
import { type Syllabus, Workshop } from './workshop.ts';

const BERT = 'google-bert/bert-base-chinese';
const MODERN = ['news', 'lcmc-nonfiction', 'lcmc-fiction'].map((name) => `source/${name}.train.txt`);
const FICTION = ['ming-qing', 'republican', 'web'].map((name) => `fiction/${name}.train.txt`);
const PKU = ['fiction/ming-qing.dev.txt', ...MODERN, ...FICTION];
const UD = ['source/ud.dev.txt', 'source/ud.train.txt'];

function trainTeacher(workshop: Workshop): void {
  workshop.train(
    'pku-large-first',
    'pku-large/recipe.first.json',
    ['source/lcmc-fiction.dev.txt', ...MODERN],
    '--encoder',
    BERT,
  );
  workshop.train('new-pku-large', 'pku-large/recipe.json', PKU, '--from', 'pku-large-first');
}

const PACKS: Record<string, (workshop: Workshop) => Promise<void> | void> = {
  'pku-large'(workshop) {
    trainTeacher(workshop);
    workshop.ship('new-pku-large', 'pku-large');
  },

  async pku(workshop) {
    trainTeacher(workshop);
    const student = 'pku-first';
    workshop.train(student, 'pku/recipe.first.json', PKU, '--embeddings', BERT);
    const books: Record<string, Syllabus> = {
      'ming-qing.txt': { sources: { 'ming-qing': 1, 'hongloumeng.txt': 3 }, hardest: { student, characters: 550_000 } },
      'web.txt': { sources: { 'web-novels.txt': 1 }, hardest: { student, characters: Infinity } },
      'modern.txt': {
        sources: { 'luxun.txt': 4, 'yudafu.txt': 3, 'zhuziqing.txt': 6, 'wikipedia.txt': 3 },
        hardest: { student, characters: 120_000 },
      },
    };
    const labelled = await workshop.label('new-pku-large', books);
    workshop.train('new-pku', 'pku/recipe.json', PKU, '--from', student, '--distil', ...labelled);
    workshop.ship(
      'new-pku',
      'pku',
      await workshop.fitDiscovery(student, [...FICTION, 'source/lcmc-fiction.train.txt'], books),
    );
  },

  async ud(workshop) {
    workshop.train('ud-teacher', 'ud/recipe.teacher.json', UD, '--encoder', BERT);
    const labelled = await workshop.label('ud-teacher', {
      'wikipedia.txt': { sources: { 'wikipedia.txt': 2, 'wikipedia.traditional.txt': 4 } },
    });
    workshop.train('new-ud', 'ud/recipe.json', UD, '--embeddings', BERT, '--distil', ...labelled);
    workshop.ship('new-ud', 'ud');
  },
};

const [name, data, work, threads = defaultThreads()] = process.argv.slice(2);
if (work && Object.hasOwn(PACKS, name)) await PACKS[name](new Workshop(data, work, Number(threads)));
else {
  console.error(`Usage: npm run packs -- ${Object.keys(PACKS).join('|')} DATA WORK [THREADS]`);
  process.exitCode = 2;
}
