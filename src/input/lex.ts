import { Composer, CST, type Document, isScalar, Lexer, Parser } from 'yaml';
import { grouped } from '../diagnostics/wording.ts';
import type { Report } from './findings.ts';
import { LIMITS } from './limits.ts';
import type { Range } from './tree.ts';

export interface Parsed {
  /** The first two that are not blank. */
  readonly documents: readonly Document.Parsed[];
  /** The comments, and the texts in quotes or under `|` and `>`: where no character is structure. */
  readonly verbatim: readonly Range[];
  readonly tokens: number;
  /** Where parsing stopped, if the nesting went past its limit. */
  readonly overflow?: Range;
}

const MARKERS = new Set([CST.DOCUMENT, CST.FLOW_END, CST.SCALAR]);

/** Feeds yaml's parser one token at a time, so as to stop at a limit before the memory is spent. */
export function parseWithinLimits(text: string, report: Report): Parsed {
  const parser = new Parser();
  const tree: CST.Token[] = [];
  const verbatim: Range[] = [];
  let tokens = 0;
  let overflow: Range | undefined;
  for (const lexeme of new Lexer().lex(text)) {
    const range: Range = [parser.offset, parser.offset + lexeme.length];
    const inBlock = parser.stack.at(-1)?.type === 'block-scalar';
    if (inBlock || /^["'#]/.test(lexeme)) verbatim.push(range);
    if (!MARKERS.has(lexeme)) tokens += lexeme.startsWith('"') ? lexeme.split('\\').length : 1;
    if (tokens > LIMITS.tokens) {
      const message = `the file has more than ${grouped(LIMITS.tokens)} keys, values and marks of YAML`;
      report('limit', message, range, 'split it into several games');
    }
    tree.push(...parser.next(lexeme));
    // The stack also holds the document, and the scalar that is being read.
    if (parser.stack.length > LIMITS.nesting + 2) {
      overflow = range;
      break;
    }
  }
  tree.push(...parser.end());
  return { documents: compose(tree, text.length), verbatim, tokens, overflow };
}

export function tooDeep(range: Range, report: Report): void {
  const hint = 'look for brackets that are never closed; put a text that holds brackets in quotes';
  report('limit', `maps and lists are nested more than ${LIMITS.nesting} deep`, range, hint);
}

function compose(tree: readonly CST.Token[], length: number): Document.Parsed[] {
  // yaml makes an Error of each mistake, and a flood of them would spend seconds on stack traces.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    const documents: Document.Parsed[] = [];
    for (const document of new Composer({ schema: 'failsafe', uniqueKeys: false }).compose(tree, true, length)) {
      const blank = isScalar(document.contents) && !document.contents.source && document.errors.length === 0;
      if (!blank && documents.push(document) === 2) break;
    }
    return documents;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
