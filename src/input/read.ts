import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type * as z from 'zod';
import { type Diagnostic, diagnostic } from '../diagnostics/diagnostic.ts';
import { conform, type Draft } from './conform.ts';
import { createSource, locator, type Source } from './source.ts';
import { parseYaml, type Report } from './yaml.ts';

/** A file's name, as diagnostics should show it, and what it holds. */
export interface InputFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

export interface Reading<T> {
  readonly diagnostics: Diagnostic[];
  /** Absent where not even the file's structure could be read. */
  readonly understood?: { readonly draft: Draft<T>; readonly source: Source };
}

/** The text that positions refer to. */
export function textOf({ content }: InputFile): string {
  const text = typeof content === 'string' ? content : legacyHookDecode(content);
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** Reads a YAML file against a schema whose `format` field names the one version that it describes. */
export function readInput<Schema extends z.ZodType>(file: InputFile, schema: Schema): Reading<z.infer<Schema>> {
  const text = textOf(file);
  const locate = locator(file.name, text);
  const diagnostics: Diagnostic[] = [];
  const report: Report = (code, message, range, details) => {
    diagnostics.push(diagnostic(code, message, locate(range), details));
  };

  const undecoded = text.indexOf('\ufffd');
  if (undecoded >= 0) {
    report('encoding', 'the file is not UTF-8', [undecoded, undecoded + 1], { hint: 'save it again as UTF-8' });
    return { diagnostics };
  }
  const root = parseYaml(text, report);
  if (!root) return { diagnostics };
  if (root.kind === 'empty') {
    report('empty-file', 'the file is empty', [0, 0], { hint: 'start with `format: 1`' });
    return { diagnostics };
  }
  const format = root.kind === 'map' ? root.entries.get('format')?.node : undefined;
  if (format?.kind === 'text' && Number(format.text) > 1) {
    const hint = 'upgrade Kitwright: this release reads format 1';
    report('unsupported-format', `the file is in format ${format.text}`, format.range, { hint });
    return { diagnostics };
  }
  return {
    diagnostics,
    understood: { draft: conform(schema, root, report), source: createSource(text, root, locate) },
  };
}
