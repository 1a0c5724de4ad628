import { basename } from 'node:path';
import type { BuildOptions } from '../build/options.ts';
import type { Manifest } from './manifest.ts';

/** Every option that changes the bytes, for the manifest. Null leaves the choice to Kitwright. */
export function recorded(options: BuildOptions): Manifest['options'] {
  return {
    plan: options.plan ?? null,
    paper: options.paper ?? 'a4',
    largePrint: options.largePrint ?? false,
    lowInk: options.lowInk ?? false,
    fonts: (options.fonts ?? []).map(({ name }) => basename(name)),
    cardSize: options.cardSize ?? null,
    backs: options.backs ?? 'none',
    flip: options.flip ?? null,
    backOffset: [...(options.backOffset ?? [0, 0])],
    budget: options.budget ?? null,
  };
}

/** The options that a kit was built with, less its fonts: a manifest has only their names. */
export function optionsIn({ options: { fonts: _fonts, backOffset, ...options } }: Manifest): BuildOptions {
  const given = Object.entries({ ...options, backOffset: options.backs === 'duplex' ? backOffset : null });
  return Object.fromEntries(given.filter(([, value]) => value !== null));
}
