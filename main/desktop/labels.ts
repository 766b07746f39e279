// The words of native menus and dialogs. An ampersand marks a menu's key on Windows and Linux.
import { SCREEN_NAMES } from '../contract/host.ts';
import type { Wording } from '../engine/errors/problem.ts';

export const LABELS = {
  app: { en: 'Jianjin', zh: '渐进' },
  about: { en: 'About Jianjin', zh: '关于渐进' },
  hide: { en: 'Hide Jianjin', zh: '隐藏渐进' },
  hideOthers: { en: 'Hide Others', zh: '隐藏其他' },
  unhide: { en: 'Show All', zh: '全部显示' },
  quit: { en: 'Quit', zh: '退出' },

  fileMenu: { en: '&File', zh: '文件(&F)' },
  addBooks: { en: 'Add Books…', zh: '添加书…' },
  close: { en: 'Close Window', zh: '关闭窗口' },

  editMenu: { en: '&Edit', zh: '编辑(&E)' },
  undo: { en: 'Undo', zh: '撤销' },
  redo: { en: 'Redo', zh: '重做' },
  cut: { en: 'Cut', zh: '剪切' },
  copy: { en: 'Copy', zh: '复制' },
  paste: { en: 'Paste', zh: '粘贴' },
  selectAll: { en: 'Select All', zh: '全选' },

  viewMenu: { en: '&View', zh: '视图(&V)' },
  ...SCREEN_NAMES,
  zoomIn: { en: 'Zoom In', zh: '放大' },
  zoomOut: { en: 'Zoom Out', zh: '缩小' },
  resetZoom: { en: 'Actual Size', zh: '实际大小' },
  togglefullscreen: { en: 'Full Screen', zh: '全屏' },
  reload: { en: 'Reload', zh: '重新载入' },

  windowMenu: { en: 'Window', zh: '窗口' },
  minimize: { en: 'Minimise', zh: '最小化' },
  helpMenu: { en: '&Help', zh: '帮助(&H)' },

  chooseFiles: { en: 'Choose files', zh: '选择文件' },
  chooseFolder: { en: 'Choose a folder', zh: '选择文件夹' },
  chooseOutputFolder: { en: 'Choose a folder for the results', zh: '选择存放结果的文件夹' },
  choose: { en: 'Choose', zh: '选择' },
  save: { en: 'Save', zh: '保存' },
  suitableFiles: { en: 'Suitable files', zh: '适用的文件' },
  allFiles: { en: 'All files', zh: '所有文件' },

  quitQuestion: { en: 'A job is still running. Quit anyway?', zh: '还有任务正在运行。仍要退出吗？' },
  quitDetail: {
    en: 'What it has finished is kept, and you can resume it next time.',
    zh: '已完成的部分会保留，下次可以继续。',
  },
  keepWorking: { en: 'Keep Working', zh: '继续运行' },
} satisfies Record<string, Wording>;

export type Label = keyof typeof LABELS;
