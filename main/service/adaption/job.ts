import type { Wording } from '../../contract/problem.ts';
import type { JobContext, TaskOf } from '../jobs/tasks.ts';
import { type AdaptProgress, runAdaption } from './run.ts';

export async function runAdapt(
  { runId }: TaskOf<'adapt'>,
  { workspace, runtime, yieldProgress }: JobContext,
): Promise<void> {
  let records = 0;
  for await (const event of runAdaption(workspace, runId, await runtime())) {
    if (event.summary || event.phase === 'discovered') records += 1;
    await yieldProgress({ fraction: event.fraction, step: stepOf(event), records });
  }
}

function stepOf({ phase, iteration }: AdaptProgress): Wording {
  switch (phase) {
    case 'discovering':
      return { en: 'Looking for the text’s own words', zh: '正在寻找文中特有的词' };
    case 'discovered':
      return { en: 'The text’s own words are found', zh: '已找出文中特有的词' };
    case 'labelling':
      return { en: `Iteration ${iteration}: reading the text`, zh: `第 ${iteration} 轮：正在通读文本` };
    case 'teaching':
      return { en: 'Learning your standard from the checked sentences', zh: '正在从已核对的句子中学习你的标准' };
    case 'counting':
    case 'done':
      return { en: 'Counting the words that it learned', zh: '正在统计学到的词' };
    default:
      return {
        en: `Iteration ${iteration}: learning from the chosen sentences`,
        zh: `第 ${iteration} 轮：正在学习选出的句子`,
      };
  }
}
