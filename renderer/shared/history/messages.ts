import type { Act, ActKind } from '../../../main/contract/history.ts';
import { messages } from '../language.ts';

/** What each kind of act is called, given what it was done to. */
const acts = messages({
  addBook: (name: string) => ({ en: `adding the book ${name}`, zh: `添加《${name}》` }),
  renameBook: (name: string) => ({ en: `renaming a book to ${name}`, zh: `将书改名为《${name}》` }),
  removeBook: (name: string) => ({ en: `removing the book ${name}`, zh: `移除《${name}》` }),
  restoreBook: (name: string) => ({ en: `bringing back the book ${name}`, zh: `恢复《${name}》` }),
  carryOver: (name: string) => ({ en: `carrying over your work to ${name}`, zh: `把校正沿用到《${name}》` }),
  addHeading: (title: string) => ({ en: `adding the heading ${title}`, zh: `添加标题“${title}”` }),
  renameHeading: (title: string) => ({ en: `renaming a heading to ${title}`, zh: `将标题改为“${title}”` }),
  removeHeading: (title: string) => ({ en: `removing the heading ${title}`, zh: `移除标题“${title}”` }),
  editHeadings: () => ({ en: 'changing the headings', zh: '修改标题' }),
  exclude: (opening: string) => ({ en: `leaving out the passage ${opening}`, zh: `排除段落“${opening}”` }),
  include: (opening: string) => ({ en: `putting back the passage ${opening}`, zh: `重新计入段落“${opening}”` }),
  excludeMany: (count: string) => ({ en: `leaving out ${count} passages`, zh: `排除 ${count} 处段落` }),
  includeMany: (count: string) => ({ en: `putting back ${count} passages`, zh: `重新计入 ${count} 处段落` }),
  correct: (text: string) => ({ en: `correcting ${text}`, zh: `校正“${text}”` }),
  correctHits: (count: string) => ({ en: `correcting ${count} of the hits`, zh: `校正 ${count} 处检索结果` }),
  label: (name: string) => ({ en: `labelling a line ${name}`, zh: `将一行标为“${name}”` }),
  labelHits: (name: string) => ({ en: `labelling lines ${name}`, zh: `将多行标为“${name}”` }),
  unlabel: (set: string) => ({ en: `taking off a label of ${set}`, zh: `去掉“${set}”的标签` }),
  saveLabelSet: (name: string) => ({ en: `saving the set of labels ${name}`, zh: `保存标签集“${name}”` }),
  removeLabelSet: (name: string) => ({ en: `removing the set of labels ${name}`, zh: `移除标签集“${name}”` }),
  removeCorrection: (text: string) => ({ en: `removing the correction of ${text}`, zh: `移除对“${text}”的校正` }),
  drawSample: (name: string) => ({ en: `drawing a sample of ${name}`, zh: `从“${name}”抽样` }),
  extendSample: (name: string) => ({ en: `enlarging the sample of ${name}`, zh: `扩大“${name}”的样本` }),
  sendSample: (name: string) => ({ en: `sharing out the sample of ${name}`, zh: `分配“${name}”的样本` }),
  removeSample: (name: string) => ({ en: `removing the sample of ${name}`, zh: `移除“${name}”的样本` }),
  checkSentence: (opening: string) => ({ en: `checking the sentence ${opening}`, zh: `核对句子“${opening}”` }),
  merge: (file: string) => ({ en: `merging ${file}`, zh: `合并 ${file}` }),
  skipDoubt: (words: string) => ({ en: `skipping the question about ${words}`, zh: `跳过对“${words}”的复核` }),
  askAgain: () => ({ en: 'bringing back the skipped questions', zh: '恢复跳过的复核' }),
  saveGroup: (name: string) => ({ en: `saving the group ${name}`, zh: `保存词群“${name}”` }),
  removeGroup: (name: string) => ({ en: `removing the group ${name}`, zh: `移除词群“${name}”` }),
  mendName: (name: string) => ({ en: `saying what ${name} stands for`, zh: `修改“${name}”的类别` }),
  mergeNames: (names: string) => ({ en: `counting ${names} as one`, zh: `合并“${names}”` }),
  dismissAlias: (names: string) => ({ en: `keeping ${names} apart`, zh: `不再建议合并“${names}”` }),
  saveSubcorpus: (name: string) => ({ en: `saving the subcorpus ${name}`, zh: `保存子语料库“${name}”` }),
  removeSubcorpus: (name: string) => ({ en: `removing the subcorpus ${name}`, zh: `移除子语料库“${name}”` }),
  saveEntry: (word: string) => ({ en: `saving the word ${word}`, zh: `保存词条“${word}”` }),
  removeEntry: (word: string) => ({ en: `removing the word ${word}`, zh: `移除词条“${word}”` }),
  rejectWord: (word: string) => ({ en: `rejecting the word ${word}`, zh: `否决“${word}”` }),
  importDictionary: (file: string) => ({ en: `importing ${file}`, zh: `导入 ${file}` }),
  clearDictionary: () => ({ en: 'emptying the dictionary', zh: '清空词典' }),
}) satisfies Record<ActKind, (subject: string) => string>;

export const nameOf = ({ kind, subject }: Act): string => acts[kind](subject);

export const t = messages({
  undo: (act: string) => ({ en: `Undo ${act}`.trim(), zh: `撤销 ${act}`.trim() }),
  redo: (act: string) => ({ en: `Redo ${act}`.trim(), zh: `重做 ${act}`.trim() }),
  did: (act: string) => ({ en: `Done: ${act}`, zh: `已${act}` }),
  undid: (act: string) => ({ en: `Undone: ${act}`, zh: `已撤销：${act}` }),
  redid: (act: string) => ({ en: `Redone: ${act}`, zh: `已重做：${act}` }),
  nothingToUndo: { en: 'There is nothing to undo.', zh: '没有可撤销的操作。' },
  nothingToRedo: { en: 'There is nothing to redo.', zh: '没有可重做的操作。' },
});
