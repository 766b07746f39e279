import { expect, test } from 'vitest';
import { paced } from '../../../main/service/jobs/pace.ts';

test('thins reports but keeps each new record, and times a resumed job from where it resumed', () => {
  const sent = [];
  let now = 0;
  const report = paced(
    (progress) => sent.push(progress),
    () => now,
  );
  const reports = [
    [0, 0.5, 0],
    [100, 0.51, 0],
    [110, 0.52, 1],
    [10_000, 0.75, 1],
  ];
  for (const [at, fraction, records] of reports) {
    now = at;
    report({ fraction, records });
  }
  expect(sent).toEqual([
    { fraction: 0.5, records: 0 },
    { fraction: 0.52, records: 1 },
    { fraction: 0.75, records: 1, secondsLeft: 10 },
  ]);
});
