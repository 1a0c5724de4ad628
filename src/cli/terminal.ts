import { existsSync } from 'node:fs';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { printDiagnostic } from '../diagnostics/print.ts';
import { counted, printable } from '../diagnostics/wording.ts';
import { readInputFile } from '../files/scenarios.ts';
import { type InputFile, textOf } from '../input/read.ts';

/** 0: done. 1: the scenario has errors. 2: wrong usage or an unreadable file. */
export type ExitCode = 0 | 1 | 2;

/** A result, on standard output. */
export function say(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function sayJson(value: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(
    `${JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`,
  );
}

export function complain(message: string): void {
  process.stderr.write(`error: ${printable(message)}\n`);
}

/** Diagnostics on standard error, each with its line: from one of `files`, or else from the disk, as for a template. */
export function show(diagnostics: readonly Diagnostic[], ...files: readonly InputFile[]): void {
  const lines = new Map<string, string[]>();
  for (const name of new Set(diagnostics.map(({ file }) => file))) {
    const file = files.find((each) => each.name === name) ?? (existsSync(name) ? readInputFile(name) : undefined);
    if (file) lines.set(name, textOf(file).split('\n'));
  }
  const colour = takesColour(process.stderr);
  for (const found of diagnostics) {
    process.stderr.write(`${printDiagnostic(found, lines.get(found.file)?.[found.line - 1], colour)}\n\n`);
  }
}

export function takesColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR;
}

/** A path as it must be typed in a command. */
export function asArgument(path: string): string {
  return /^[\p{L}\d_./\\-]+$/u.test(path) ? path : `"${path}"`;
}

/** "2 errors", "1 note": one for each severity that is there. */
export function tally(diagnostics: readonly Diagnostic[]): string[] {
  return (['error', 'warning', 'note'] as const).flatMap((severity) => {
    const count = diagnostics.filter((found) => found.severity === severity).length;
    return count > 0 ? counted(count, severity) : [];
  });
}
