import { basename, join, parse } from 'node:path';
import { type BuildOptions, build } from '../../build/build.ts';
import { planOf } from '../../build/check.ts';
import { UsageError } from '../../diagnostics/usage.ts';
import { counted } from '../../diagnostics/wording.ts';
import { shippedAssets } from '../../files/assets.ts';
import { readFontFile } from '../../files/fonts.ts';
import type { Manifest } from '../../files/manifest.ts';
import { readInputFile, scenarioPaths } from '../../files/scenarios.ts';
import { writeKit } from '../../files/write-kit.ts';
import type { InputFile } from '../../input/read.ts';
import { PIECE_NAMES } from '../../kit/pieces.ts';
import { loadScenario } from '../../scenario/load.ts';
import { withProgress } from '../progress.ts';
import { type ExitCode, say, show } from '../terminal.ts';

interface Options extends BuildOptions {
  readonly out: string;
  readonly font?: readonly string[];
}

export async function run(paths: readonly string[], { font = [], ...options }: Options): Promise<ExitCode> {
  const jobs = scenarioPaths(paths)
    .map(readInputFile)
    .map((file) => ({ file, folder: join(options.out, folderName(file, options.plan)) }));
  refuseClashes(jobs);
  const fonts = font.map(readFontFile);
  let code: ExitCode = 0;
  for (const { file, folder } of jobs) {
    const { files, plan, diagnostics } = await withProgress(file.name, (onProgress) =>
      build(file, shippedAssets(), { ...options, fonts, onProgress }),
    );
    show(diagnostics, file);
    if (!files) {
      code = 1;
      continue;
    }
    writeKit(folder, files, options.only ?? PIECE_NAMES, recorded({ ...options, plan, fonts }));
    const sheets = files.find(({ piece }) => piece === 'kit')?.pages;
    say(`${folder}: ${counted(files.length, 'PDF')}${sheets ? `; print kit.pdf (${counted(sheets, 'sheet')})` : ''}`);
  }
  return code;
}

/** Every option that changes the bytes, for the manifest. Null leaves the choice to Kitwright. */
function recorded(options: BuildOptions): Manifest['options'] {
  return {
    plan: options.plan ?? null,
    paper: options.paper ?? 'a4',
    largePrint: options.largePrint ?? false,
    lowInk: options.lowInk ?? false,
    fonts: (options.fonts ?? []).map(({ name }) => basename(name)),
    cardSize: options.cardSize ?? null,
    backs: options.backs ?? 'none',
    flip: options.flip ?? null,
    backOffset: [...(options.backOffset ?? [0, 0])],
    budget: options.budget ?? null,
  };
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
