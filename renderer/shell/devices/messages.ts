import { messages } from '../../shared/language.ts';

export const t = messages({
  inUse: (devices: string) => ({ en: `Device: ${devices}`, zh: `设备：${devices}` }),
  title: { en: 'Where models run', zh: '模型在哪里运行' },
  device: { en: 'Device', zh: '设备' },
  auto: { en: 'Auto: a GPU, if it proves right and faster', zh: '自动：GPU 经检测正确且更快时才使用' },
  hint: {
    en: 'The Reader and the counts always use the CPU. A GPU may read a few words differently, so choose the CPU if an export must match them exactly.',
    zh: '阅读和统计始终使用 CPU。GPU 对个别词的标注可能不同；若导出结果须与之完全一致，请选择 CPU。',
  },
  work: { en: 'Work', zh: '任务' },
  why: { en: 'Why', zh: '原因' },
  check: { en: 'Check again', zh: '重新检测' },
  checking: { en: 'Checking…', zh: '正在检测…' },
  libraries: { en: 'Folder that holds CUDA or tfjs-node-gpu', zh: '存放 CUDA 或 tfjs-node-gpu 的文件夹' },
  librariesHint: {
    en: 'For NVIDIA cards, and optional. The command “jianjin devices setup” makes it. CUDA takes effect once Jianjin is started again.',
    zh: '仅用于 NVIDIA 显卡，可以不设。该文件夹由命令“jianjin devices setup”生成。CUDA 在重新启动渐进后生效。',
  },
});
