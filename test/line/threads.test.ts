import { expect, it } from 'vitest';
import { threadsFor } from '../../src/cli/build/threads.ts';

it.each([
  { scenarios: 1, cores: 16, gigabytes: 64, threads: 1 },
  { scenarios: 1, jobs: 8, cores: 16, gigabytes: 64, threads: 1 },
  { scenarios: 3, cores: 16, gigabytes: 64, threads: 1 },
  { scenarios: 12, cores: 16, gigabytes: 64, threads: 3 },
  { scenarios: 50, cores: 4, gigabytes: 64, threads: 4 },
  { scenarios: 50, cores: 16, gigabytes: 2, threads: 2 },
  { scenarios: 50, cores: 16, gigabytes: 0.5, threads: 1 },
  { scenarios: 50, jobs: 1, cores: 16, gigabytes: 64, threads: 1 },
  { scenarios: 3, jobs: 2, cores: 1, gigabytes: 1, threads: 2 },
])('chooses its threads: %j', ({ scenarios, jobs, cores, gigabytes, threads }) => {
  expect(threadsFor(scenarios, jobs, { cores, memory: gigabytes * 2 ** 30 })).toBe(threads);
});
