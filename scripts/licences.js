import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The installed package that a file belongs to, if any. */
export function packageOf(path) {
  const [folder, name] = path.replaceAll('\\', '/').match(/^(?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
  return name ? { folder, name } : undefined;
}

/** The name, version and licence of each package that some of these files belong to. */
export function licences(paths) {
  const folders = new Set(paths.flatMap((path) => packageOf(path)?.folder ?? []));
  return [...folders]
    .sort()
    .map(noticeOf)
    .join(`\n\n${'-'.repeat(80)}\n\n`);
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const by = author ? `, by ${author.name ?? author}` : '';
  return [`${name} ${version}${by} (${license})`, ...texts.map(read)].join('\n\n');
}
