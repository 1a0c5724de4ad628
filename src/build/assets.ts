import type { FontFile } from '../layout/frame.ts';
import type { Templates } from '../template/render.ts';

/** What a build reads besides the scenario. */
export interface Assets {
  readonly templates: Templates;
  /** Gives the same object for the same name, each time. */
  font(name: string): FontFile;
}

/** The same assets, with some fonts that the user has named. */
export function withFonts(assets: Assets, fonts: readonly FontFile[]): Assets {
  return { ...assets, font: (name) => fonts.find((each) => each.name === name) ?? assets.font(name) };
}
