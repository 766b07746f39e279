import { catalogue, type Wording } from './problem.ts';

export const deviceProblems = catalogue({
  deviceFailed: (device: string, cause: string) => ({
    en: `The device ${device} can't be used (${cause}). Choose another device, or leave the choice to Jianjin.`,
    zh: `无法使用设备 ${device}（${cause}）。请改选其他设备，或让渐进自动选择。`,
  }),
});

export const deviceNotices = {
  fellBack: (device: string, cause: string): Wording => ({
    en: `The device ${device} failed (${cause}), so the work goes on on the CPU. Nothing was lost.`,
    zh: `设备 ${device} 出现故障（${cause}），已改用 CPU 继续，没有丢失任何进度。`,
  }),
};
