// Runs one visit's waits in order, in a process of its own so that it starts cold. Only run.mjs starts it.
import { writeFileSync } from 'node:fs';
import { VISITS } from './areas/index.mjs';
import { User } from './user.mjs';

const [plan, figuresFile] = [JSON.parse(process.argv[2]), process.argv[3]];
const visit = VISITS.find(({ waits }) => waits.some(({ name }) => name === plan.waits[0]));
const user = new User(plan);

function processorMilliseconds(since) {
  const { user, system } = process.cpuUsage(since);
  return (user + system) / 1000;
}

/** Returns the peak memory of the process that did the work. */
async function perform({ run, command }, prepared) {
  if (command) return user.type(command(user, prepared)).megabytes;
  await run(user, prepared);
  return (process.resourceUsage().maxRSS * 1024) / 1e6;
}

async function time(wait) {
  const prepared = await wait.prepare?.(user);
  const [started, used] = [performance.now(), process.cpuUsage()];
  const megabytes = await perform(wait, prepared);
  const milliseconds = performance.now() - started;
  const processor = wait.command ? '' : ` (${Math.round(processorMilliseconds(used))} of the processor)`;
  console.error(`${plan.name}: ${wait.name}: ${Math.round(milliseconds)} ms${processor}`);
  return { milliseconds, megabytes };
}

if (!visit.unstarted) await user.start().then(() => user.settle());
const figures = {};
for (const wait of visit.waits.filter(({ name }) => plan.waits.includes(name))) {
  try {
    figures[wait.name] = await time(wait);
    writeFileSync(figuresFile, JSON.stringify(figures));
  } catch (error) {
    console.error(`${plan.name}: ${wait.name} failed:`, error);
    process.exitCode = 1;
  }
}
await user.quit();
