// What a validator found, in the user's words.
import type { z } from 'zod';
import { catalogue, type Hinted, type Wording } from './problem.ts';
import { SETTING_NAMES } from './setting-names.ts';

type Issue = z.core.$ZodIssue;

const TYPES: Record<string, Wording> = {
  int: { en: 'a whole number', zh: '整数' },
  number: { en: 'a number', zh: '数字' },
  string: { en: 'text', zh: '文字' },
  boolean: { en: 'true or false', zh: 'true 或 false' },
  array: { en: 'a list', zh: '列表' },
  object: { en: 'settings in braces', zh: '写在花括号里的设置' },
};

/** Completes "This value …". */
export function faultOf(issue: Issue): Hinted {
  switch (issue.code) {
    case 'too_big':
      if (issue.origin === 'string')
        return { en: `may have up to ${issue.maximum} characters`, zh: `最多 ${issue.maximum} 字` };
      if (issue.origin === 'array')
        return { en: `may have up to ${issue.maximum} items`, zh: `最多 ${issue.maximum} 项` };
      return issue.inclusive
        ? { en: `must be ${issue.maximum} or less`, zh: `不能大于 ${issue.maximum}` }
        : { en: `must be less than ${issue.maximum}`, zh: `须小于 ${issue.maximum}` };
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array')
        return issue.minimum > 1
          ? { en: `needs at least ${issue.minimum} items`, zh: `至少要有 ${issue.minimum} 项` }
          : { en: "can't be empty", zh: '不能为空' };
      return issue.inclusive
        ? { en: `must be ${issue.minimum} or more`, zh: `不能小于 ${issue.minimum}` }
        : { en: `must be more than ${issue.minimum}`, zh: `须大于 ${issue.minimum}` };
    case 'invalid_value':
      return { en: `must be one of ${issue.values.join(', ')}`, zh: `须是 ${issue.values.join('、')} 之一` };
    case 'unrecognized_keys':
      return { en: `has no setting named ${issue.keys.join(', ')}`, zh: `中没有名为 ${issue.keys.join('、')} 的设置` };
    case 'custom':
      return { en: `isn't allowed: ${issue.message}`, zh: `不符合要求：${issue.message}` };
    default: {
      const type = issue.code === 'invalid_type' && TYPES[issue.expected];
      if (type) return { en: `must be ${type.en}`, zh: `须是${type.zh}` };
      return { en: "isn't allowed", zh: '不符合要求', hint: `(${issue.message})` };
    }
  }
}

function fieldAt([group, key]: PropertyKey[]): Wording {
  const name = group === 'settings' && Object.entries(SETTING_NAMES).find(([each]) => each === key)?.[1];
  return name ? { en: `“${name.en}”`, zh: `“${name.zh}”` } : { en: 'What you entered', zh: '所填的内容' };
}

export const valueProblems = catalogue({
  requestInvalid: ({ en, zh }: Wording, path: PropertyKey[] = []) => ({
    en: `${fieldAt(path).en} ${en}. Change it and try again.`,
    zh: `${fieldAt(path).zh}${zh}。请修改后重试。`,
  }),
  badSettings: (source: string, key: string, { en, zh, hint }: Hinted) => ({
    en: `${key ? `In ${source}, "${key}"` : source} ${en}. Correct it and try again.`,
    zh: `${source} ${key && `中的 "${key}" `}${zh}。请改正后重试。`,
    hint,
  }),
  settingsNotJson: (source: string, fault: string) => ({
    en: `${source} is not valid JSON. Check its brackets, commas and quotation marks.`,
    zh: `${source} 不是有效的 JSON。请检查括号、逗号和引号。`,
    hint: `(${fault})`,
  }),
});
