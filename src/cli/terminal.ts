import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { printDiagnostic } from '../diagnostics/print.ts';
import { printable } from '../diagnostics/wording.ts';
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

/** Diagnostics on standard error, each with its line where it points into one of `files`. */
export function show(diagnostics: readonly Diagnostic[], ...files: readonly InputFile[]): void {
  if (diagnostics.length === 0) return;
  const lines = new Map(files.map((file) => [file.name, textOf(file).split('\n')]));
  const colour = process.stderr.isTTY === true && !process.env.NO_COLOR;
  for (const found of diagnostics) {
    process.stderr.write(`${printDiagnostic(found, lines.get(found.file)?.[found.line - 1], colour)}\n\n`);
  }
}
