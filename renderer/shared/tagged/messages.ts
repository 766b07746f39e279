import { messages } from '../language.ts';

export const t = messages({
  confidence: (share: string) => ({ en: `${share} sure`, zh: `把握 ${share}` }),
  corrected: { en: 'Corrected by you', zh: '你已校正' },
  before: { en: 'Before adaption', zh: '适应前' },
  times: { en: 'Times', zh: '次数' },
  context: { en: 'First occurrence', zh: '首次出现' },
  toReader: { en: 'Show in the Reader', zh: '在阅读页中查看' },
  modelsChoice: { en: 'Left to the model', zh: '由模型判断' },
});
