// What the user is told of the choice of a device.
import type { Wording } from '../errors/problem.ts';
import { type Device, DEVICE_NAMES, type Gpu, type Work } from '../runtime/devices.ts';
import type { Verdict } from './verdict.ts';

const WORK_NAMES: Record<Work['kind'], Record<Work['size'], Wording>> = {
  tagging: {
    compact: { en: 'Tagging', zh: '标注' },
    large: { en: 'Tagging, large model', zh: '标注（大模型）' },
  },
  training: {
    compact: { en: 'Training', zh: '训练' },
    large: { en: 'Training, large model', zh: '训练（大模型）' },
  },
};

export const nameOfWork = ({ kind, size }: Work): Wording => WORK_NAMES[kind][size];

export function describeVerdict(gpu: Gpu, verdict?: Verdict): Wording {
  const name = DEVICE_NAMES[gpu];
  switch (verdict?.is) {
    case undefined:
      return { en: `${name} will be checked when it is first needed.`, zh: `${name} 将在首次需要时检测。` };
    case 'faster': {
      const speed = verdict.speed.toFixed(1);
      return { en: `${name} ran at ${speed} times the CPU's speed.`, zh: `${name} 的速度是 CPU 的 ${speed} 倍。` };
    }
    case 'slower':
      return { en: `${name} was slower than the CPU, or hardly faster.`, zh: `${name} 比 CPU 慢，或快得不多。` };
    case 'wrong':
      return { en: `${name} gave wrong results.`, zh: `${name} 的计算结果有误。` };
    case 'software':
      return { en: `${name} only imitates a GPU on the CPU.`, zh: `${name} 只是用 CPU 模拟的 GPU。` };
    case 'failed':
      return { en: `${name} failed (${verdict.cause}).`, zh: `${name} 出错（${verdict.cause}）。` };
    case 'unfinished':
      return { en: `${name} did not finish its check.`, zh: `${name} 未能完成检测。` };
  }
}

export const deviceNotices = {
  noGpu: (): Wording => ({ en: 'No GPU was found.', zh: '未发现 GPU。' }),
  checking: (gpu: Gpu): Wording => ({
    en: `Checking once whether ${DEVICE_NAMES[gpu]} is right, and faster than the CPU…`,
    zh: `正在检测 ${DEVICE_NAMES[gpu]} 是否正确且快于 CPU（只需一次）…`,
  }),
  chose: (work: Work, device: Device, reasons: Wording[]): Wording => ({
    en: [`${nameOfWork(work).en}: using ${DEVICE_NAMES[device]}.`, ...reasons.map(({ en }) => en)].join(' '),
    zh: [`${nameOfWork(work).zh}：使用 ${DEVICE_NAMES[device]}。`, ...reasons.map(({ zh }) => zh)].join(''),
  }),
  fellBack: (gpu: Gpu, cause: string): Wording => ({
    en: `${DEVICE_NAMES[gpu]} failed (${cause}), so the CPU has taken over. Nothing was lost.`,
    zh: `${DEVICE_NAMES[gpu]} 出错（${cause}），已改用 CPU 继续，没有丢失任何进度。`,
  }),
};
