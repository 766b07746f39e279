import { catalogue } from './problem.ts';

export const deviceProblems = catalogue({
  deviceFailed: (device: string, cause: string) => ({
    en: `The device ${device} can't be used (${cause}). Choose another device, or auto.`,
    zh: `无法使用设备 ${device}（${cause}）。请改选其他设备或“自动”。`,
  }),
  deviceNotSetUp: (device: string) => ({
    en: `The device ${device} is not set up. Set it up, or choose another device.`,
    zh: `设备 ${device} 尚未安装。请先安装，或改选其他设备。`,
    hint: `To set it up, run: jianjin devices setup ${device}`,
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
