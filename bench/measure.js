import { spawnSync } from 'node:child_process';

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs a whole process under GNU time, which knows its peak memory. */
export function timed([command, ...args], allowed = [0]) {
  const began = performance.now();
  const { status, stdout, stderr, error } = spawnSync('time', ['-f', '%M', command, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - began;
  if (error || !allowed.includes(status))
    throw new Error(`${command} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return { ms, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024, stdout };
}

/** Runs each job in turn, round after round, so that a slow spell of the machine falls on all alike. The first round only warms the disk cache. */
export async function interleaved(jobs, rounds) {
  const samples = new Map(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const sample = await job(round);
      if (round > 0) samples.get(name).push(sample);
    }
  }
  const summary = (list) => ({
    ms: median(list.map(({ ms }) => ms)),
    megabytes: Math.max(...list.map(({ megabytes }) => megabytes)),
    list,
  });
  return Object.fromEntries([...samples].map(([name, list]) => [name, summary(list)]));
}

/** A Markdown table of rows that all have the same keys. */
export function table(rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const heads = Object.keys(rows[0]);
  return [line(heads), line(heads.map(() => '---')), ...rows.map((row) => line(Object.values(row)))].join('\n');
}
