import { Command } from 'commander';
import { hostProblems } from '../engine/errors/hosts.ts';
import { withWorkspace } from './options.ts';
import { printTable } from './table.ts';

export function doctorCommand(): Command {
  const doctor = new Command('doctor').description('report the versions, devices, models and workspace, and try each');
  return doctor.action(() =>
    withWorkspace(doctor, async (workspace) => {
      const { diagnose } = await import('../service/devices/diagnosis.ts');
      const findings = await diagnose(workspace);
      printTable(findings.map(({ part, ok, detail }) => [part, ok ? 'ok' : 'FAILED', detail]));
      const failed = findings.filter(({ ok }) => !ok).map(({ part }) => part);
      if (failed.length > 0) throw hostProblems.checksFailed(failed.join(', '));
    }),
  );
}
