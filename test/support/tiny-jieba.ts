// Imported first, this cuts jieba's dictionary to four words: all of it takes longer to read than a tiny training does.
import { vi } from 'vitest';

vi.mock('node:fs/promises', async (original) => {
  const fs = await original();
  const dictionary = '渡口 50 n\n船工 40 n\n船 90 n\n老船工解开了 3 l\n';
  const readFile = vi.fn((path, ...rest) => (/dict\.txt$/.test(path) ? dictionary : fs.readFile(path, ...rest)));
  return { ...fs, readFile };
});
