import { listed } from '../../diagnostics/wording.ts';
import { readInputFile } from '../../files/scenarios.ts';
import { startPreview } from '../../preview/preview.ts';
import type { State } from '../../preview/state.ts';
import type { KitFlags } from '../build/kit-flags.ts';
import { complain, say, tally } from '../terminal.ts';
import { pathsOf, suppliesOf } from './supplies.ts';

interface Options extends KitFlags {
  readonly port?: number;
}

/** Serves until Ctrl-C. */
export async function run(path: string, { port, ...flags }: Options): Promise<void> {
  // A file that is not there at the start is a slip in its name, and not worth waiting for.
  readInputFile(path);
  let said = '';
  const preview = await startPreview(path, {
    port,
    supplies: () => suppliesOf(flags),
    paths: () => pathsOf(flags),
    onState(state) {
      const line = state.trouble ?? verdict(state);
      if (line !== said) (state.trouble ? complain : say)(line);
      said = line;
    },
  });
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  say(`Open ${preview.url} to see ${path}. Ctrl-C stops.`);
  await stopped;
  await preview.close();
}

function verdict({ file, findings }: State): string {
  return `${file}: ${listed(tally(findings)) || 'no problems'}`;
}
