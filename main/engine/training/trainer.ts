// Takes training steps on whichever device is chosen. If a GPU fails, the CPU takes the lost steps again and goes on.
import { modelProblems } from '../errors/models.ts';
import type { Arrays } from '../runtime/arrays.ts';
import { isResident, type Resident, type RuntimeOptions } from '../runtime/compile.ts';
import { deviceFor, workOn } from '../runtime/devices.ts';
import { giveUp } from '../runtime/fallback.ts';
import { biasCorrection } from './adam.ts';
import { LOSS } from './gradients.ts';
import { type Course, inMemory, onGpu, type Step, type Stepper } from './steppers.ts';

/** A GPU's weights are written back after this many steps, which bounds the batches kept for taking them again. */
const MOST_UNSAVED = 50;

export class Trainer<Part extends string> {
  private readonly course: Course<Part>;
  private readonly options: RuntimeOptions;
  private stepper?: Promise<Stepper>;
  /** The GPU that keeps the weights, if one does, and the steps that only it knows the result of. */
  private away?: { gpu: Resident; unsaved: Step[] };

  constructor(course: Course<Part>, options: RuntimeOptions) {
    this.course = course;
    this.options = options;
  }

  /** Returns the losses before the update. The first step compiles, and every later batch must have its shapes. */
  async step(batch: Arrays, rate: number): Promise<Record<Part | 'total', number>> {
    const { adam } = this.course.learner;
    const step = { batch, rate, correction: biasCorrection(adam.steps - (this.course.earlier ?? 0) + 1) };
    this.stepper ??= this.open(batch);
    const results = await this.safely((stepper) => stepper.take(step), batch);
    const named = Object.entries(results).filter(([name]) => name.startsWith(LOSS));
    const losses = Object.fromEntries(named.map(([name, { data }]) => [name.slice(LOSS.length), data[0]]));
    if (!Number.isFinite(losses.total)) throw modelProblems.diverged();
    adam.steps++;
    if (this.away?.unsaved.push(step) === MOST_UNSAVED) await this.writeBack();
    return losses as Record<Part | 'total', number>;
  }

  /** Makes the learner's arrays current. Only between this and the next step may they be read or changed. */
  async writeBack(): Promise<void> {
    const unsaved = this.away?.unsaved ?? [];
    if (unsaved.length > 0) await this.safely((stepper) => stepper.writeBack(), unsaved[0].batch);
    unsaved.length = 0;
  }

  /** Writes back, and lets go of the device. */
  close(): Promise<void> {
    return this.writeBack().finally(() => this.release());
  }

  private async release(): Promise<void> {
    // One that has failed may fail again at this.
    await this.stepper?.then((stepper) => stepper.release()).catch(() => undefined);
  }

  private async open(example: Arrays): Promise<Stepper> {
    await import('@tensorflow/tfjs'); // It registers the gradients, which tagging can start without.
    const { course, options } = this;
    const device = await deviceFor(workOn('training', { ...course.frozen, ...course.learner.weights }), options);
    if (!isResident(device)) return inMemory(course, example, options);
    this.away = { gpu: device, unsaved: [] };
    return onGpu(device, course, example, options);
  }

  private async safely<Result>(action: (stepper: Stepper) => Promise<Result>, example: Arrays): Promise<Result> {
    try {
      return await action(await (this.stepper as Promise<Stepper>));
    } catch (error) {
      if (!this.away) throw error;
      const { gpu, unsaved } = this.away;
      const { adam } = this.course.learner;
      this.away = undefined;
      adam.steps -= unsaved.length; // Should this end in an error, the learner is whole, as it was last written back.
      await this.release();
      giveUp(gpu, error, this.options);
      this.stepper = inMemory(this.course, example, { ...this.options, device: 'cpu', precision: 'float32' });
      const stepper = await this.stepper;
      for (const step of unsaved) {
        await stepper.take(step);
        adam.steps++;
      }
      return action(stepper);
    }
  }
}
