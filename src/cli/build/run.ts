import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { build } from '../../build/build.ts';
import { planOf } from '../../build/check.ts';
import { UsageError } from '../../diagnostics/usage.ts';
import { counted } from '../../diagnostics/wording.ts';
import { recorded } from '../../files/recorded.ts';
import { readInputFile, scenarioPaths } from '../../files/scenarios.ts';
import { writeKit } from '../../files/write-kit.ts';
import type { InputFile } from '../../input/read.ts';
import { PIECE_NAMES } from '../../kit/pieces.ts';
import { loadScenario } from '../../scenario/load.ts';
import { withProgress } from '../progress.ts';
import { type ExitCode, say, show } from '../terminal.ts';
import { type KitFlags, resolveFlags } from './kit-flags.ts';

interface Options extends KitFlags {
  readonly out: string;
  readonly check?: boolean;
}

export async function run(paths: readonly string[], { out, check, ...flags }: Options): Promise<ExitCode> {
  const { assets, options } = resolveFlags(flags);
  const jobs = scenarioPaths(paths)
    .map(readInputFile)
    .map((file) => ({ file, folder: join(out, folderName(file, options.plan)) }));
  refuseClashes(jobs);
  let code: ExitCode = 0;
  for (const { file, folder } of jobs) {
    const { files, plan, diagnostics } = await withProgress(file.name, (onProgress) =>
      build(file, assets, { ...options, onProgress }),
    );
    show(diagnostics, file);
    if (!files) {
      code = 1;
      continue;
    }
    if (check) {
      const stale = await (await import('../../diff/stale.ts')).staleFiles(folder, files, options.only ?? PIECE_NAMES);
      const verdict = existsSync(folder) ? `no longer matches ${file.name}: ${stale.join(', ')}` : 'has not been built';
      say(`${folder} ${stale.length > 0 ? verdict : 'is up to date'}`);
      if (stale.length > 0) code = 1;
      continue;
    }
    writeKit(folder, files, options.only ?? PIECE_NAMES, recorded({ ...options, plan }));
    const sheets = files.find(({ piece }) => piece === 'kit')?.pages;
    say(`${folder}: ${counted(files.length, 'PDF')}${sheets ? `; print kit.pdf (${counted(sheets, 'sheet')})` : ''}`);
  }
  return code;
}

/** `town`, or `town-short` for a plan that is not the default. */
function folderName(file: InputFile, planId: string | undefined): string {
  const { name } = parse(file.name);
  const scenario = planId === undefined ? undefined : loadScenario(file).loaded?.scenario;
  return scenario && planOf(scenario, planId) !== scenario.plans[0] ? `${name}-${planId}` : name;
}

function refuseClashes(jobs: readonly { file: InputFile; folder: string }[]): void {
  const writers = new Map<string, string>();
  for (const { file, folder } of jobs) {
    // Many file systems ignore case.
    const key = folder.normalize('NFC').toLowerCase();
    const other = writers.get(key);
    if (other !== undefined) throw new UsageError(`${other} and ${file.name} would both write ${folder}: rename one`);
    writers.set(key, file.name);
  }
}
