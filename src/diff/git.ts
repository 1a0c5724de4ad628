import { execFileSync } from 'node:child_process';
import { UsageError } from '../diagnostics/usage.ts';
import { LINK_LEADS_OUT } from '../files/scenarios.ts';

const LARGEST_BLOB = 256 * 2 ** 20;

/** The file that git knows as `REVISION:PATH`. */
export function fromGit(name: string): Uint8Array {
  try {
    return blob(name);
  } catch (error) {
    const reason = (error as Error).message;
    throw new UsageError(`cannot read ${name}: it is not a file, and git has no such revision of one (${reason})`);
  }
}

/** A file in the same folder and revision as `name`. */
export function besideInGit(name: string, path: string): Uint8Array {
  const folder = name.replace(/[^:/]*$/, '');
  // What is staged belongs to no tree, so a link there is only its own text.
  if (name.startsWith(':')) return blob(folder + path);
  const tree = git(['rev-parse', '--verify', '--end-of-options', folder]).toString().trim();
  // git follows a link only as far as it stays in the tree that is named.
  const answer = git(['cat-file', '--batch', '--follow-symlinks'], `${tree}:${path}\n`);
  const start = answer.indexOf('\n') + 1;
  const header = answer.toString('utf8', 0, start);
  if (/^\w+ blob \d+\n$/.test(header)) return answer.subarray(start, -1);
  throw new Error(header.startsWith('symlink ') ? LINK_LEADS_OUT : 'that revision has no such file');
}

function blob(name: string): Buffer {
  return git(['cat-file', 'blob', '--end-of-options', name]);
}

/** No shell is involved. Throws with git's own reason. */
function git(args: readonly string[], input = ''): Buffer {
  try {
    return execFileSync('git', args, { input, stdio: 'pipe', maxBuffer: LARGEST_BLOB });
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: Buffer };
    const [complaint = ''] = stderr?.toString().split('\n') ?? [];
    throw new Error(code === 'ENOENT' ? 'git is not installed' : complaint.replace(/^fatal: /, '') || message);
  }
}
