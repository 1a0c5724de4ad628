import type { Script } from 'node:vm';

// To import one of Node's modules would also load all that it puts off until it is needed.
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
const { createRequire } = process.getBuiltinModule('node:module');
const vm = process.getBuiltinModule('node:vm');

/** The commands that are run at every save. scripts/bundle.js makes one script of each, with the packages it needs. */
export const BUNDLED = ['check', 'solve', 'build'];

export const BUNDLES = new URL('../bundles/', import.meta.url);

export const bundleOf = (command: string): URL => new URL(`${command}.js`, BUNDLES);

/** V8's bytecode suits only the Node that made it. Any other compiles the script afresh. */
export const bytecodeOf = (command: string): URL =>
  new URL(`${command}-${process.version}-${process.platform}-${process.arch}.bin`, BUNDLES);

export function compileBundle(command: string): Script {
  const [bundle, bytecode] = [bundleOf(command), bytecodeOf(command)];
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  return new vm.Script(readFileSync(bundle, 'utf8'), { filename: bundle.href, cachedData });
}

/** A script has no `require`, `import` or address of its own, so it is given them. */
export function runBundle(script: Script, args: readonly string[]): Promise<void> {
  return script.runInThisContext()({
    args,
    require: createRequire(BUNDLES),
    importPackage: (name: string) => import(name),
    packageUrl: (name: string) => import.meta.resolve(name),
    bundlesUrl: BUNDLES,
  });
}

/** The command line, from a bundle where the command has one. */
export async function main(args: readonly string[]): Promise<void> {
  const [command = ''] = args;
  await (BUNDLED.includes(command) ? runBundle(compileBundle(command), args) : (await import('./main.ts')).main(args));
}
