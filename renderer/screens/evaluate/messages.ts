import { messages } from '../../shared/language.ts';

export const t = messages({
  lead: {
    en: 'Measure models against text whose right analysis you already have.',
    zh: '用已有正确答案的文本来衡量模型。',
  },
  invitation: { en: 'Drop a gold file to evaluate on it', zh: '松开即可用这份标准答案评测' },
  emptyTitle: { en: 'Drop a gold file here', zh: '把标准答案文件拖到这里' },
  emptyHint: {
    en: 'One sentence a line, with spaces between words: 词_n, 词/n or words alone. Columns, BMES labels, trees, CoNLL-U, People’s Daily, Sinica and Jianjin’s own exports work too.',
    zh: '每行一句，词间有空格，可写作“词_n”“词/n”或只有词。也支持分列格式、BMES 标注、句法树、CoNLL-U、人民日报语料、中研院语料和渐进导出的文件。',
  },
  anotherGold: { en: 'Choose a gold file', zh: '选择标准答案文件' },
  models: { en: 'Models to compare', zh: '要比较的模型' },
  start: { en: 'Evaluate', zh: '开始评测' },

  scores: { en: 'Scores', zh: '得分' },

  train: { en: 'Train a model', zh: '训练模型' },
  trainHint: {
    en: 'Have a tagged corpus with a standard of its own? Train a base model on it, and adapt that to your books.',
    zh: '如果你有采用其他规范的标注语料，可以用它训练一个基础模型，再让它适应你的书。',
  },
  newTraining: { en: 'Train from a corpus', zh: '用语料训练' },
  corpora: { en: 'Tagged corpus, in one or more files', zh: '标注语料（一个或多个文件）' },
  dev: { en: 'Held-out file, to measure the model on', zh: '验证文件（用于衡量模型，不参与训练）' },
  encoder: { en: 'Pretrained encoder to build on', zh: '作为基础的预训练编码器' },
  noEncoder: { en: 'None: a small network, quick to train and use', zh: '不用：小型网络，训练和使用都较快' },
  encoderInFolder: { en: 'A BERT in a folder…', zh: '文件夹中的 BERT…' },
  encoderFolder: {
    en: 'Folder with config.json, vocab.txt and model.safetensors',
    zh: '含有 config.json、vocab.txt 和 model.safetensors 的文件夹',
  },
  recipe: {
    en: 'Recipe: a JSON file of network and training settings',
    zh: '训练配方（写有网络和训练设置的 JSON 文件）',
  },
  dropCorpus: { en: 'Drop to add to the corpus', zh: '松开即可加入语料' },
  trainWarning: {
    en: 'A large corpus can take hours. You can pause, and go on reading meanwhile.',
    zh: '大型语料可能需要几个小时。训练可以暂停，期间也可以照常阅读。',
  },
  startTraining: { en: 'Start training', zh: '开始训练' },
  trained: { en: 'Ready, and among your models in the Library.', zh: '训练完成，已列入书库的模型中。' },
});
