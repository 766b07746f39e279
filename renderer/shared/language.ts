import { type Language, SCREEN_NAMES } from '../../main/contract/host.ts';
import type { Wording } from '../../main/contract/problem.ts';
import { Remembered } from './state/remembered.svelte.ts';

export const language = new Remembered<Language>('language', navigator.language.startsWith('zh') ? 'zh' : 'en');

export function locale(): string {
  return language.value === 'zh' ? 'zh-Hans' : 'en';
}

export function say(wording: Wording): string {
  return wording[language.value];
}

type MessageEntry = Wording | ((...details: never[]) => Wording);
type Messages<Entries> = {
  readonly [Key in keyof Entries]: Entries[Key] extends (...details: infer Details) => Wording
    ? (...details: Details) => string
    : string;
};

/** Turns a table of wordings into messages that follow the chosen language. */
export function messages<Entries extends Record<string, MessageEntry>>(entries: Entries): Messages<Entries> {
  const table = {};
  for (const [key, entry] of Object.entries(entries)) {
    const get =
      typeof entry === 'function'
        ? () =>
            (...details: never[]) =>
              say(entry(...details))
        : () => say(entry);
    Object.defineProperty(table, key, { get });
  }
  return table as Messages<Entries>;
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString(locale());
}

export function decimal(value: number): string {
  return value.toLocaleString(locale(), { minimumFractionDigits: 2, maximumFractionDigits: 2 }).replace('-', '−');
}

/** For English wordings: "1 chapter", "1,200 chapters". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Rounds down, so that nothing reads as 100% unless it is. */
export function percent(share: number, decimals = 0): string {
  const steps = 100 * 10 ** decimals;
  return `${(Math.floor(share * steps + 1e-9) / 10 ** decimals).toFixed(decimals)}%`;
}

export function roughly(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  const hours = Math.round(minutes / 30) / 2;
  if (seconds < 60) return say({ en: 'under a minute', zh: '不到 1 分钟' });
  if (minutes < 90) return say({ en: `about ${counted(minutes, 'minute')}`, zh: `约 ${minutes} 分钟` });
  return say({ en: `about ${hours} hours`, zh: `约 ${hours} 小时` });
}

export function moment(time: string | number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** Wordings that more than one screen uses. */
export const common = messages({
  ...SCREEN_NAMES,

  loading: { en: 'Loading…', zh: '正在载入…' },
  working: { en: 'Working…', zh: '正在处理…' },
  retry: { en: 'Try again', zh: '重试' },
  cancel: { en: 'Cancel', zh: '取消' },
  close: { en: 'Close', zh: '关闭' },
  done: { en: 'Done', zh: '完成' },
  copied: { en: 'Copied', zh: '已复制' },
  remove: { en: 'Remove', zh: '移除' },
  removeNamed: (name: string) => ({ en: `Remove ${name}`, zh: `移除 ${name}` }),
  read: { en: 'Read', zh: '阅读' },
  export: { en: 'Export', zh: '导出' },
  chooseFiles: { en: 'Choose files', zh: '选择文件' },
  chooseFile: { en: 'Choose a file', zh: '选择文件' },
  chooseFolder: { en: 'Choose a folder', zh: '选择文件夹' },
  toLibrary: { en: 'Go to the Library', zh: '前往书库' },

  book: { en: 'Book', zh: '书' },
  model: { en: 'Model', zh: '模型' },
  notDownloaded: (name: string) => ({ en: `${name} (download it in the Library)`, zh: `${name}（请先在书库中下载）` }),
  modelName: { en: 'Name of the new model', zh: '新模型的名称' },
  domainType: { en: 'Domain type', zh: '领域类型' },
  domainTypeHint: {
    en: 'S reads in the manner of the source corpus. ST_1, ST_2 … each add the sentences of one more iteration. “checked” follows the checked sentences that you taught it.',
    zh: 'S 按源语料的方式标注；ST_1、ST_2 … 依次加入每一轮选出的句子；checked 按你教给它的已核对句子标注。',
  },
  advanced: { en: 'Advanced', zh: '高级设置' },
  encoding: { en: 'Encoding', zh: '编码' },
  detect: { en: 'Detect', zh: '自动识别' },
  sentences: { en: 'Sentences', zh: '句数' },
  characters: (count: number) => ({ en: counted(count, 'character'), zh: `${whole(count)} 字` }),
  sentenceCount: (count: number) => ({ en: counted(count, 'sentence'), zh: `${whole(count)} 句` }),

  previousPage: { en: 'Previous page', zh: '上一页' },
  nextPage: { en: 'Next page', zh: '下一页' },
  range: (first: number, last: number, total: number) => ({
    en: `${whole(first)}–${whole(last)} of ${whole(total)}`,
    zh: `第 ${whole(first)}–${whole(last)} 条，共 ${whole(total)} 条`,
  }),

  saveFigure: (title: string) => ({ en: `Save “${title}”`, zh: `保存“${title}”` }),
  saveAs: (format: string) => ({ en: `Save as ${format}`, zh: `存为 ${format}` }),
  saveData: { en: 'Save the data as CSV', zh: '数据存为 CSV' },
});
