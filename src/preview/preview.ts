import { setImmediate } from 'node:timers/promises';
import { createDesk, type Supplies } from './desk.ts';
import { serve } from './server.ts';
import type { State } from './state.ts';
import { watch } from './watch.ts';

export interface PreviewOptions {
  readonly port?: number;
  /** Reads what the scenario is built with. */
  supplies(): Supplies;
  /** The files that `supplies` reads, as far as they are known. */
  watched(): readonly string[];
  onState(state: State): void;
}

export interface Preview {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the page, and rebuilds at every save until it is closed. */
export async function startPreview(path: string, options: PreviewOptions): Promise<Preview> {
  const desk = createDesk(path, options.supplies, (state) => {
    site.tell(state);
    options.onState(state);
  });
  const site = await serve(desk, options.port);
  const stop = watch(
    () => [path, ...options.watched()],
    async () => {
      site.tell({ ...desk.state(), status: 'working' });
      // A build holds the thread, so the word must go out first.
      await setImmediate();
      desk.refresh();
    },
  );
  return {
    url: site.url,
    close() {
      stop();
      return site.close();
    },
  };
}
