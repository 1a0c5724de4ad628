import type { Assets } from '../../build/assets.ts';
import type { BuildOptions } from '../../build/options.ts';
import { shippedAssets } from '../../files/assets.ts';
import { readFontFile } from '../../files/fonts.ts';

/** What `withKitOptions` gives: build options, with files still named by their paths. */
export interface KitFlags extends Omit<BuildOptions, 'fonts' | 'onProgress'> {
  readonly font?: readonly string[];
}

/** Reads the files that the flags name. */
export function resolveFlags({ font = [], ...options }: KitFlags): { assets: Assets; options: BuildOptions } {
  return { assets: shippedAssets(), options: { ...options, fonts: font.map(readFontFile) } };
}
