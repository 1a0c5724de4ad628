import { createInterface } from 'node:readline';
import type { SolveOptions } from '../../analysis/solve.ts';
import { planOf } from '../../build/check.ts';
import { UsageError } from '../../diagnostics/usage.ts';
import { readInputFile } from '../../files/scenarios.ts';
import { loadScenario } from '../../scenario/load.ts';
import { complain, type ExitCode, say, show } from '../terminal.ts';
import { recall } from './replays.ts';
import { opening, respond } from './respond.ts';

interface Options extends SolveOptions {
  readonly plan?: string;
  readonly replay?: string;
}

export async function run(path: string, options: Options): Promise<ExitCode> {
  const file = readInputFile(path);
  const { loaded, diagnostics } = loadScenario(file);
  show(diagnostics, file);
  if (!loaded) return 1;
  const game = { scenario: loaded.scenario, plan: planOf(loaded.scenario, options.plan) };
  const first =
    options.replay === undefined ? { game, route: [] } : recall(options.replay.trim(), loaded, game, options);
  let response = opening(first, options);
  say([...response.lines, '', 'Type a step’s number, `undo`, `help` or `quit`.'].join('\n'));
  for await (const line of commands()) {
    try {
      response = respond(response.play, line, loaded, options);
      say(response.lines.join('\n'));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      complain(error.message);
    }
  }
  return 0;
}

/** The lines of standard input up to `quit`. Piped ones are echoed, so that the output reads as a transcript. */
async function* commands(): AsyncGenerator<string> {
  const { stdin: input, stdout } = process;
  const reader = createInterface({ input, output: input.isTTY ? stdout : undefined, prompt: '> ' });
  let open = true;
  reader.once('close', () => {
    open = false;
  });
  reader.prompt();
  for await (const typed of reader) {
    const line = typed.trim();
    if (/^(quit|exit|q)$/i.test(line)) break;
    if (line !== '' && !line.startsWith('#')) {
      if (!input.isTTY) say(`\n> ${line}`);
      yield line;
    }
    if (open) reader.prompt();
  }
  // A pipe that its writer holds open would keep the process alive.
  reader.close();
  input.destroy();
}
