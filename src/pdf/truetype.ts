/** A table of a font, by its tag. */
export type Tables = (tag: string) => Buffer | undefined;

/** In the flags of one part of a composite glyph. */
const PART = { wordOffsets: 1, scale: 8, more: 0x20, twoScales: 0x40, matrix: 0x80, hinted: 0x100 };
const GLYPH_HEADER = 10;
const HINTING = ['cvt ', 'fpgm', 'prep'];

/** A font of more glyphs than this has ideographs, whose strokes some fonts put in place with their hints. */
const ALPHABETIC = 10_000;

/**
 * A TrueType font of just these glyphs, in this order, and then their parts. Outlines are copied unread: fontkit would
 * decode each one again for every file, which takes longer than painting the pages. A damaged font throws.
 */
export function trueTypeSubset(tables: Tables, wanted: readonly number[]): Buffer {
  const table = (tag: string): Buffer => tables(tag) ?? Buffer.alloc(0);
  const [glyf, loca, hmtx] = [table('glyf'), table('loca'), table('hmtx')];
  const [head, hhea, maxp] = [Buffer.from(table('head')), Buffer.from(table('hhea')), Buffer.from(table('maxp'))];
  const hinted = maxp.readUInt16BE(4) > ALPHABETIC;
  const long = head.readUInt16BE(50) === 1;
  const startOf = (id: number): number => (long ? loca.readUInt32BE(4 * id) : 2 * loca.readUInt16BE(2 * id));

  const ids = [...wanted];
  const include = (id: number): number => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1);
  const outlines: Buffer[] = [];
  for (const id of ids) {
    if (startOf(id) > startOf(id + 1) || startOf(id + 1) > glyf.length) throw new Error(`glyph ${id} is out of place`);
    outlines.push(padded(copied(glyf.subarray(startOf(id), startOf(id + 1)), include, hinted), 2));
  }

  const offsets = Buffer.alloc(4 * ids.length + 4);
  const metrics = Buffer.alloc(4 * ids.length);
  // The glyphs after the last advance share it, and have only a bearing each.
  const last = hhea.readUInt16BE(34) - 1;
  let end = 0;
  ids.forEach((id, index) => {
    end += outlines[index]?.length ?? 0;
    offsets.writeUInt32BE(end, 4 * index + 4);
    metrics.writeUInt16BE(hmtx.readUInt16BE(4 * Math.min(id, last)), 4 * index);
    metrics.writeUInt16BE(hmtx.readUInt16BE(2 * (id + Math.min(id, last)) + 2), 4 * index + 2);
  });
  head.writeUInt32BE(0, 8);
  head.writeUInt16BE(1, 50);
  hhea.writeUInt16BE(ids.length, 34);
  maxp.writeUInt16BE(ids.length, 4);
  const hints = HINTING.filter((tag) => hinted && tables(tag)).map((tag) => [tag, table(tag)]);
  const glyphs = { glyf: Buffer.concat(outlines), loca: offsets, hmtx: metrics };
  return fontOf({ head, hhea, maxp, ...glyphs, ...Object.fromEntries(hints) });
}

/** A glyph with its parts renumbered. Hints, which only fit it to coarse pixels, are left out unless it is `hinted`. */
function copied(glyph: Buffer, include: (id: number) => number, hinted: boolean): Buffer {
  const contours = glyph.length && glyph.readInt16BE(0);
  if (contours === 0) return Buffer.alloc(0);
  if (contours > 0) {
    const hints = GLYPH_HEADER + 2 * contours;
    const points = glyph.subarray(hints + 2 + glyph.readUInt16BE(hints));
    return hinted ? glyph : Buffer.concat([glyph.subarray(0, hints), Buffer.alloc(2), points]);
  }
  const copy = Buffer.from(glyph);
  let at = GLYPH_HEADER;
  for (let flags = PART.more; flags & PART.more; ) {
    flags = copy.readUInt16BE(at);
    if (!hinted) copy.writeUInt16BE(flags & ~PART.hinted, at);
    copy.writeUInt16BE(include(copy.readUInt16BE(at + 2)), at + 2);
    at += flags & PART.wordOffsets ? 8 : 6;
    at += flags & PART.scale ? 2 : flags & PART.twoScales ? 4 : flags & PART.matrix ? 8 : 0;
  }
  return hinted ? copy : copy.subarray(0, at);
}

/** The tables after their directory. No PDF reader asks for their checksums. */
function fontOf(tables: Readonly<Record<string, Buffer>>): Buffer {
  const entries = Object.entries(tables).sort(([a], [b]) => (a < b ? -1 : 1));
  const directory = Buffer.alloc(12 + 16 * entries.length);
  directory.writeUInt16BE(1, 0);
  directory.writeUInt16BE(entries.length, 4);
  // The steps of a binary search through the entries.
  const depth = Math.floor(Math.log2(entries.length));
  directory.writeUInt16BE(16 << depth, 6);
  directory.writeUInt16BE(depth, 8);
  directory.writeUInt16BE(16 * entries.length - (16 << depth), 10);
  let offset = directory.length;
  const bodies = entries.map(([tag, table], index) => {
    const body = padded(table, 4);
    directory.write(tag, 12 + 16 * index);
    directory.writeUInt32BE(offset, 20 + 16 * index);
    directory.writeUInt32BE(table.length, 24 + 16 * index);
    offset += body.length;
    return body;
  });
  return Buffer.concat([directory, ...bodies]);
}

function padded(bytes: Buffer, unit: number): Buffer {
  return bytes.length % unit ? Buffer.concat([bytes], Math.ceil(bytes.length / unit) * unit) : bytes;
}
