import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { root } from '../support/scenarios.ts';

/** Starts the built command on any free port, for as long as the test lasts. */
export async function previewing(args, cwd) {
  const child = spawn(process.execPath, [root('bin/kitwright.js'), 'preview', '--port', '0', ...args], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = await once(child.stdout, 'data');
  return { child, url: /http:\S+/.exec(line)[0] };
}

export function saveByRenaming(path, content) {
  writeFileSync(`${path}.new`, content);
  renameSync(`${path}.new`, path);
}
