import { locale, say } from './language.ts';

export function whole(value: number): string {
  return Math.round(value).toLocaleString(locale());
}

export function decimal(value: number): string {
  return value.toLocaleString(locale(), { minimumFractionDigits: 2, maximumFractionDigits: 2 }).replace('-', '−');
}

/** For English wordings: "1 chapter", "1,200 chapters". */
export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Rounds down, so that nothing reads as 100% unless it is. */
export function percent(share: number, decimals = 0): string {
  const steps = 100 * 10 ** decimals;
  return `${(Math.floor(share * steps + 1e-9) / 10 ** decimals).toFixed(decimals)}%`;
}

export function roughly(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  const hours = Math.round(minutes / 30) / 2;
  if (seconds < 60) return say({ en: 'under a minute', zh: '不到 1 分钟' });
  if (minutes < 90) return say({ en: `about ${counted(minutes, 'minute')}`, zh: `约 ${minutes} 分钟` });
  return say({ en: `about ${hours} hours`, zh: `约 ${hours} 小时` });
}

export function moment(time: string | number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}
