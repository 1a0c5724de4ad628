import { InvalidArgumentError, Option } from 'commander';

/** Options that several commands share. */
export const planOption = (): Option => new Option('--plan <id>', 'the plan to use (default: the first)');

export const strictOption = (): Option => new Option('--strict', 'treat warnings that are not waived as errors');

export const jsonOption = (): Option => new Option('--json', 'print JSON');

export const budgetOption = (): Option =>
  new Option('--budget <work>', 'how much work the solver may do before it says "not proved"').argParser(
    positiveInteger,
  );

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}
