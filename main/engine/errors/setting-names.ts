/** The app's labels for an adaption's numbers, by which a refusal names them too. */
export const SETTING_NAMES = {
  iterations: { en: 'Iterations', zh: '轮数' },
  threshold: { en: 'Confidence threshold (p)', zh: '置信度阈值（p）' },
  topK: { en: 'New words an iteration (K)', zh: '每轮新词上限（K）' },
  embedding: { en: 'Domain embedding size', zh: '领域向量维数' },
  learningRate: { en: 'Learning rate', zh: '学习率' },
  steps: { en: 'Steps an iteration', zh: '每轮训练步数' },
  seed: { en: 'Random seed', zh: '随机种子' },
};
