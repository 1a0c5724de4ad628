import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assets } from '../build/assets.ts';
import type { FontFile } from '../layout/frame.ts';
import type { TemplateFile } from '../template/compile.ts';
import { shipped } from './package.ts';

let assets: Assets | undefined;

/** The templates and fonts that ship with Kitwright, read once. */
export function shippedAssets(): Assets {
  const fonts = new Map<string, FontFile>();
  assets ??= {
    templates: templatesIn(shipped('templates')),
    font(name) {
      const font = fonts.get(name) ?? { name, bytes: readFileSync(shipped(`fonts/${name}`)) };
      fonts.set(name, font);
      return font;
    },
  };
  return assets;
}

function templatesIn(folder: string): Map<string, TemplateFile> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.hbs'));
  return new Map(
    paths.map((path) => {
      const name = join(folder, path);
      return [path.replaceAll('\\', '/').slice(0, -'.hbs'.length), { name, text: readFileSync(name, 'utf8') }];
    }),
  );
}

/** The same assets, with the templates in a folder taking the place of those of the same name. */
export function withTemplates(base: Assets, folder: string): Assets {
  return { ...base, templates: new Map([...base.templates, ...templatesIn(folder)]) };
}
