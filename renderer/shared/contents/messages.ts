import { counted, messages, whole } from '../language.ts';

export const t = messages({
  title: { en: 'Chapters and passages', zh: '章节与段落' },
  passages: { en: 'Passages to leave out', zh: '可排除的段落' },
  passagesHint: {
    en: 'A passage that you leave out stays visible in the Reader, but is not in adaption, counts or exports.',
    zh: '排除的段落在“阅读”中仍然可见，但不参与适应、统计和导出。',
  },
  noPassages: {
    en: 'No front matter, watermarks, notes or repeats were found. In the Reader, the menu beside a paragraph leaves it out.',
    zh: '没有发现卷首文字、网站水印、注释或重复段落。在“阅读”中，可用段落旁的菜单排除任意一段。',
  },
  'front-matter': { en: 'Before the first chapter', zh: '第一章之前的文字' },
  watermark: { en: 'A website’s watermark', zh: '网站水印' },
  notes: { en: 'Notes', zh: '注释' },
  repeat: { en: 'Stands elsewhere in the book too', zh: '与书中别处重复' },
  chosen: { en: 'Your choice', zh: '手动排除' },
  leaveOut: { en: 'Leave out', zh: '排除' },
  leaveOutAll: { en: 'Leave out all', zh: '全部排除' },
  leaveOutThis: (opening: string) => ({ en: `Leave out ${opening}`, zh: `排除 ${opening}` }),
  places: (count: number) => ({ en: counted(count, 'place'), zh: `${whole(count)} 处` }),
  oneByOne: { en: 'Check them one by one', zh: '逐处查看' },
  showMore: { en: 'Show more', zh: '显示更多' },

  chapters: { en: 'Chapters', zh: '章节' },
  chaptersHint: {
    en: 'Removing a heading joins its text to the chapter before. To add one, use the menu beside a paragraph in the Reader.',
    zh: '移除标题后，其正文并入上一章。要新增章节，请在“阅读”中使用段落旁的菜单。',
  },
  chapterTitle: (number: number) => ({ en: `Title of chapter ${number}`, zh: `第 ${number} 章的标题` }),
  removeChapter: (title: string) => ({ en: `Remove the heading ${title}`, zh: `移除标题 ${title}` }),
  startChapter: { en: 'Start a chapter here', zh: '从这里另起一章' },
  newTitle: { en: 'Title', zh: '标题' },
});
