import { fails } from '../../diagnostics/diagnostic.ts';
import { UsageError } from '../../diagnostics/usage.ts';
import { openHouse } from '../../files/house.ts';
import type { Supplies } from '../../preview/desk.ts';
import { type KitFlags, resolveFlags } from '../build/kit-flags.ts';

/** Reads what the flags name. What is wrong with the house is for the page to show, as the scenario's mistakes are. */
export function suppliesOf(flags: KitFlags): Supplies {
  if (flags.house === undefined) return { diagnostics: [], files: [], job: resolveFlags(flags) };
  const { diagnostics, file } = openHouse(flags.house);
  return { diagnostics, files: [file], job: fails(diagnostics) ? undefined : resolveFlags(flags) };
}

/** The files and folders that the flags lead to, whether or not they are there. */
export function pathsOf({ font = [], templates, house }: KitFlags): string[] {
  return [...font, ...(templates === undefined ? [] : [templates]), ...(house === undefined ? [] : housePaths(house))];
}

function housePaths(name: string): readonly string[] {
  try {
    return openHouse(name).paths;
  } catch (error) {
    if (error instanceof UsageError) return [name];
    throw error;
  }
}
