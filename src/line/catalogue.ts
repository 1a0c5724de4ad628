import { stringify } from 'csv-stringify/sync';

/** One kit in a catalogue. Null stands for what the scenario does not say. */
export interface Entry {
  readonly title: string;
  readonly code: string | null;
  readonly minutes: number | null;
  readonly players: string | null;
  readonly notice: string | null;
  /** Of the booklet. */
  readonly pages: number;
  /** Discovery cards. */
  readonly cards: number;
  readonly warnings: number;
  /** The name of the kit's folder. */
  readonly kit: string;
}

const COLUMNS = ['title', 'code', 'minutes', 'players', 'notice', 'pages', 'cards', 'warnings', 'kit'];

/** What a spreadsheet reads as a date, a time or a number, and then shows otherwise: `1-2`, `007`, `2E5`, `MAR-01`. */
const CONVERTED = /^(0\d+|\d{12,}|\d+([-/:.,e]\d+)+|(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)[-/ ]?\d+)$/i;

export function catalogueJson(kits: readonly Entry[]): string {
  return `${JSON.stringify({ format: 1, kits }, null, 2)}\n`;
}

/** As Excel wants it: a byte order mark, CRLF, and an apostrophe before text that would not stay text. */
export function catalogueCsv(kits: readonly Entry[]): string {
  // A range with a dash is no date, and needs no apostrophe.
  const rows = kits.map((kit) => ({ ...kit, players: kit.players?.replace(/(?<=\d) *- *(?=\d)/g, '–') }));
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: { string: (text) => (CONVERTED.test(text) ? `'${text}` : text) },
  });
}
