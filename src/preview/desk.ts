import { randomUUID } from 'node:crypto';
import type { Assets } from '../build/assets.ts';
import type { BuildOptions } from '../build/options.ts';
import { UsageError } from '../diagnostics/usage.ts';
import { readInputFile } from '../files/scenarios.ts';
import type { InputFile } from '../input/read.ts';
import { PIECES, type PieceName } from '../kit/pieces.ts';
import { createRebuilder, type Proof, type Rebuilt } from './rebuild.ts';
import { isSourcePiece } from './retypeset.ts';
import { endingsOf, findingsOf, type State } from './state.ts';

/** What a scenario is built with. */
export interface Supplies {
  readonly assets: Assets;
  readonly options: BuildOptions;
}

/** One scenario as it is being written: what is wrong with it now, and its last good kit. */
export interface Desk {
  state(): State;
  /** Reads the files again and rebuilds. It never throws: whatever goes wrong is in the state. */
  refresh(): void;
  /** Nothing where the last good kit has no such piece. */
  pdf(piece: PieceName): Promise<Uint8Array | undefined>;
}

/** `onState` is told of each new state. */
export function createDesk(path: string, supplies: () => Supplies, onState: (state: State) => void): Desk {
  const rebuild = createRebuilder();
  const versions = new WeakMap<Proof, string>();
  let state: State = { file: path, status: 'working', findings: [] };
  let good: { readonly proofs: ReadonlyMap<PieceName, Proof>; readonly files: readonly InputFile[] } | undefined;

  const publish = (news: Omit<State, 'file'>): void => {
    state = { file: path, kit: state.kit, ...news };
    onState(state);
  };
  const summary = ({ kit, proofs }: NonNullable<Rebuilt['draft']>): State['kit'] => ({
    title: kit.scenario.title,
    endings: endingsOf(kit),
    pieces: [...proofs].map(([name, proof]) => {
      const version = versions.get(proof) ?? randomUUID();
      versions.set(proof, version);
      const title = kit.words.text(`piece.${name}`);
      return { name, title, audience: PIECES[name].audience, assembled: !isSourcePiece(name), version };
    }),
  });

  return {
    state: () => state,
    refresh() {
      try {
        const file = readInputFile(path);
        const { assets, options } = supplies();
        const files = [file, ...[...assets.templates.values()].map(({ name, text }) => ({ name, content: text }))];
        const { diagnostics, draft } = rebuild(file, assets, options);
        const findings = findingsOf(diagnostics, files);
        if (draft) good = { proofs: draft.proofs, files };
        publish(draft ? { status: 'ready', findings, kit: summary(draft) } : { status: 'broken', findings });
      } catch (error) {
        const trouble = error instanceof UsageError ? error.message : `Kitwright has a bug: ${String(error)}`;
        publish({ status: 'broken', trouble, findings: [] });
      }
    },
    async pdf(piece) {
      const asked = good;
      const painted = await asked?.proofs.get(piece)?.();
      // A fault in an assembled piece comes to light only now.
      if (asked && painted && !painted.bytes && asked === good && state.status === 'ready')
        publish({ status: 'broken', findings: [...findingsOf(painted.diagnostics, asked.files), ...state.findings] });
      return painted?.bytes;
    },
  };
}
