import type { Output } from '../../../main/contract/calls/export.ts';
import type { Wording } from '../../../main/contract/problem.ts';
import { messages } from '../language.ts';

export const t = messages({
  title: (book: string) => ({ en: `Export ${book}`, zh: `导出 ${book}` }),
  format: { en: 'Format', zh: '格式' },
  separator: { en: 'Between word and tag', zh: '词与词性之间' },
  byChapter: { en: 'One file for each chapter', zh: '每章一个文件' },
  overwrite: { en: 'Replace files that are already in the folder', zh: '覆盖文件夹中已有的同名文件' },
  metadata: { en: 'Add author, year … from a CSV', zh: '从 CSV 添加作者、年代等信息' },
  metadataHint: {
    en: 'One row for each book, and a column named “file” with its file name. Every other column becomes an attribute.',
    zh: '每本书一行，“file”或“文件名”列填写文件名，其余各列作为属性写入。',
  },
  method: { en: 'Method paragraph, for your paper', zh: '方法说明（可用于论文）' },
  copyMethod: { en: 'Copy the paragraph', zh: '复制这段说明' },
});

/** In the order shown. */
export const FORMAT_LABELS: Record<Output['format'], { name: Wording; use: Wording }> = {
  tagged: { name: { en: 'Tagged text', zh: '带词性文本' }, use: { en: 'AntConc, Wordless', zh: 'AntConc、Wordless' } },
  plain: { name: { en: 'Words only', zh: '仅分词' }, use: { en: 'Spaces, no tags', zh: '空格分隔，无词性' } },
  xlsx: { name: { en: 'Excel', zh: 'Excel' }, use: { en: 'One word a row', zh: '每词一行' } },
  csv: { name: { en: 'CSV', zh: 'CSV' }, use: { en: 'R, pandas', zh: 'R、pandas' } },
  conllu: { name: { en: 'CoNLL-U', zh: 'CoNLL-U' }, use: { en: 'INCEpTION, UD tools', zh: 'INCEpTION、UD 工具' } },
  vertical: { name: { en: 'Vertical', zh: '纵列文本' }, use: { en: 'Sketch Engine, CWB', zh: 'Sketch Engine、CWB' } },
  tei: { name: { en: 'TEI XML', zh: 'TEI XML' }, use: { en: 'Digital editions', zh: '数字文献' } },
  jsonl: { name: { en: 'JSON Lines', zh: 'JSON Lines' }, use: { en: 'Scripts, with offsets', zh: '脚本处理，含位置' } },
};
