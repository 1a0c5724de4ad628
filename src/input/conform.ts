import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { didYouMean, listed, nearest, quote } from '../diagnostics/wording.ts';
import type { Entry, Node } from './tree.ts';
import type { Report } from './yaml.ts';

/** As much of a `T` as could be understood. */
export type Draft<T> = T extends readonly (infer Item)[]
  ? (Draft<Item> | undefined)[]
  : T extends object
    ? { [Key in keyof T]?: Draft<T[Key]> }
    : T;

const TRUTHS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/**
 * Reads a tree as the schema says, reporting every mistake and keeping the rest,
 * so that later checks can run on a file that has errors.
 */
export function conform<Schema extends z.ZodType>(schema: Schema, root: Node, report: Report): Draft<z.infer<Schema>> {
  function read(type: z.core.$ZodType, entry: Entry, name: string): unknown {
    if (type instanceof z.ZodOptional)
      return entry.node.kind === 'empty' ? undefined : read(type.unwrap(), entry, name);
    if (type instanceof z.ZodObject) return readObject(type, entry, name);
    if (entry.node.kind === 'empty') {
      return report('missing-field', `\`${name}\` is empty`, entry.keyRange, { hint: `give it ${expected(type)}` });
    }
    if (type instanceof z.ZodRecord) return readRecord(type, entry.node, name);
    if (type instanceof z.ZodArray) return readList(type, entry.node, name);
    if (entry.node.kind !== 'text') return mismatch(type, entry.node, name);
    for (const value of readings(entry.node.text)) if (z.safeParse(type, value).success) return value;
    return mismatch(type, entry.node, name);
  }

  function readObject(type: z.ZodObject, { node, keyRange }: Entry, name: string): unknown {
    if (node.kind !== 'map' && node.kind !== 'empty') return mismatch(type, node, name);
    const fields = new Map<string, z.ZodType>(Object.entries(type.shape));
    const given = new Map(node.kind === 'map' ? node.entries : []);
    for (const [key, entry] of [...given].filter(([key]) => !fields.has(key))) {
      const meant = nearest(key, [...fields.keys()]) ?? '';
      report('unknown-field', `\`${name}\` has no field \`${key}\``, entry.keyRange, {
        hint: `did you mean \`${meant}\`?`,
      });
      // Reading a slip of the finger as what was meant keeps one mistake from being reported as many.
      if (distance(key, meant) <= 2 && !given.has(meant)) given.set(meant, entry);
    }
    const result: Record<string, unknown> = {};
    for (const [key, field] of fields) {
      const entry = given.get(key);
      if (entry) result[key] = read(field, entry, key);
      else if (!(field instanceof z.ZodOptional)) {
        report('missing-field', `\`${name}\` needs \`${key}\``, keyRange, {
          hint: `add \`${key}:\` with ${expected(field)}`,
        });
      }
    }
    return result;
  }

  function readRecord(type: z.ZodRecord, node: Node, name: string): unknown {
    if (node.kind !== 'map') return mismatch(type, node, name);
    const result: Record<string, unknown> = Object.create(null);
    for (const [key, entry] of node.entries) {
      const problem = z.safeParse(type.keyType, key).error?.issues[0]?.message;
      if (problem) report('invalid-id', `${quote(key)} cannot be an id`, entry.keyRange, { hint: problem });
      result[key] = read(type.valueType, entry, key);
    }
    return result;
  }

  function readList(type: z.ZodArray, node: Node, name: string): unknown {
    const items = node.kind === 'list' ? node.items : [node];
    const values = items.map((item) => read(type.element, { keyRange: item.range, node: item }, name));
    const length = type.safeParse(values).error?.issues.find((issue) => issue.path.length === 0);
    return length
      ? report('invalid-value', `\`${name}\` has the wrong length`, node.range, { hint: length.message })
      : values;
  }

  function mismatch(type: z.core.$ZodType, node: Node, name: string): void {
    const found = node.kind === 'text' ? quote(node.text) : `a ${node.kind}`;
    const guess = type instanceof z.ZodEnum && node.kind === 'text' && didYouMean(node.text, type.options.map(String));
    report('invalid-value', `\`${name}\` must be ${expected(type)}, not ${found}`, node.range, {
      hint: guess || `write ${expected(type)} here`,
    });
  }

  return (read(schema, { keyRange: [root.range[0], root.range[0]], node: root }, 'the file') ?? {}) as Draft<
    z.infer<Schema>
  >;
}

/** What a scalar could mean, the plainest first. */
function readings(text: string): unknown[] {
  const lower = text.toLowerCase();
  const number = /^[+-]?\d+(\.\d+)?$/.test(text) ? [Number(text) + 0] : [];
  return [text, lower, ...number, ...(TRUTHS.has(lower) ? [TRUTHS.get(lower)] : [])];
}

function expected(type: z.core.$ZodType): string {
  const stated = z.globalRegistry.get(type)?.title;
  if (stated) return stated;
  if (type instanceof z.ZodEnum)
    return listed(
      type.options.map((option) => `\`${option}\``),
      'or',
    );
  if (type instanceof z.ZodUnion) return listed(type.options.map(expected), 'or');
  if (type instanceof z.ZodNumber) {
    const kind = type.format === 'safeint' ? 'a whole number' : 'a number';
    return `${kind} from ${type.minValue} to ${type.maxValue}`;
  }
  if (type instanceof z.ZodBoolean) return '`true` or `false`';
  if (type instanceof z.ZodArray) return 'a list';
  if (type instanceof z.ZodRecord) return 'a map of `id: value` entries';
  return type instanceof z.ZodObject ? 'a map of `field: value` entries' : 'a text';
}
