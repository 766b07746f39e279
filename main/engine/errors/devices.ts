import { type Device, DEVICE_NAMES, type Gpu, type Work } from '../devices/devices.ts';
import type { Verdict } from '../devices/verdict.ts';
import { catalogue, type Wording } from './problem.ts';

export const deviceProblems = catalogue({
  deviceFailed: (device: string, cause: string) => ({
    en: `The device ${device} can't be used (${cause}). Choose another device, or auto.`,
    zh: `无法使用设备 ${device}（${cause}）。请改选其他设备或“自动”。`,
  }),
  deviceNotSetUp: (device: string) => ({
    en: `The device ${device} is not set up. Run “jianjin devices setup ${device}”, or choose another device.`,
    zh: `设备 ${device} 尚未安装。请运行“jianjin devices setup ${device}”，或改选其他设备。`,
  }),
  deviceNotForSystem: (device: string) => ({
    en: `The device ${device} does not exist for this system. Choose another device, or auto.`,
    zh: `本系统不支持设备 ${device}。请改选其他设备或“自动”。`,
  }),
  int8NeedsCpu: (device: string) => ({
    en: `Only the CPU computes in int8, not ${device}. Leave the precision out, or choose the CPU.`,
    zh: `只有 CPU 能以 int8 计算，${device} 不能。请不要指定精度，或改选 CPU。`,
  }),
  setUpFailed: (device: string) => ({
    en: `npm could not install the libraries of ${device}. Check that npm is installed and online, and try again.`,
    zh: `npm 未能安装 ${device} 所需的库。请确认已安装 npm 且能联网，然后重试。`,
  }),
  noLibrariesThere: (folder: string) => ({
    en: `${folder} holds neither tfjs-node-gpu nor this version's CUDA provider. Choose a folder that “jianjin devices setup” made.`,
    zh: `${folder} 中既没有 tfjs-node-gpu，也没有本版本的 CUDA 组件。请选择由“jianjin devices setup”生成的文件夹。`,
  }),
  librariesNotFromBrowser: () => ({
    en: "A browser can't give libraries. Run “jianjin devices setup” on the machine that serves Jianjin.",
    zh: '不能通过浏览器提供库文件。请在运行渐进的那台机器上执行“jianjin devices setup”。',
  }),
});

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
