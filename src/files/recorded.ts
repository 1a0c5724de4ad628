import { basename } from 'node:path';
import type { BuildOptions } from '../build/options.ts';
import type { Stamp } from '../house/house.ts';
import type { Manifest } from './manifest.ts';

/** Options as the command line resolves them. `templates` is the folder of `--templates`, whose files are assets. */
export interface StampedOptions extends BuildOptions {
  readonly templates?: Stamp;
}

/** Every option that changes the bytes, for the manifest. Null leaves the choice to Kitwright. */
export function recorded(options: StampedOptions): Manifest['options'] {
  return {
    plan: options.plan ?? null,
    house: options.house ? { ...options.house.stamp } : null,
    templates: options.templates ? { ...options.templates } : null,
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

/** The options that a kit was built with, less its house, templates and fonts: a manifest has only their names. */
export function optionsIn(manifest: Manifest): BuildOptions {
  const { house: _house, templates: _templates, fonts: _fonts, backOffset, ...options } = manifest.options;
  const given = Object.entries({ ...options, backOffset: options.backs === 'duplex' ? backOffset : null });
  return Object.fromEntries(given.filter(([, value]) => value !== null));
}
