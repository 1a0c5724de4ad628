const u16 = (...values) => Buffer.from(values.flatMap((value) => [(value >> 8) & 255, value & 255]));
const u32 = (...values) => Buffer.concat(values.map((value) => u16(value >>> 16, value)));
const zeros = (count) => Buffer.alloc(count);

/**
 * A TrueType font in which each of `characters` is a box 0.6 em wide, and each combining mark a box with no advance.
 * `tables` adds tables or takes their place.
 */
export function tinyFont(
  characters,
  { name = 'Tiny', weight = 400, rights = 0, collection = false, tables = {} } = {},
) {
  const points = [...new Set(characters)].map((character) => character.codePointAt(0)).sort((a, b) => a - b);
  const count = points.length + 1;
  const box = Buffer.concat([
    u16(1, 50, 0, 550, 600, 3, 0),
    Buffer.alloc(4, 1),
    u16(50, 0, 500, 0, 0, 600, 0, -600, 0),
  ]);
  const advances = [600, ...points.map((point) => (/\p{Mn}/u.test(String.fromCodePoint(point)) ? 0 : 600))];
  const title = Buffer.from(name, 'utf16le').swap16();
  const all = {
    'OS/2': Buffer.concat([u16(4, 600, weight, 5, rights), zeros(76), u16(500, 600), zeros(6)]),
    cmap: Buffer.concat([
      u16(0, 1, 3, 10, 0, 12, 12, 0),
      u32(16 + 12 * points.length, 0, points.length, ...points.flatMap((point, index) => [point, point, index + 1])),
    ]),
    glyf: Buffer.concat(Array(count).fill(box)),
    head: Buffer.concat([u32(0x10000, 0, 0, 0x5f0f3cf5), u16(0, 1000), zeros(16), u16(0, 0, 600, 600, 0, 8, 2, 1, 0)]),
    hhea: Buffer.concat([u16(1, 0, 800, -200, 0, 600), zeros(22), u16(count)]),
    hmtx: u16(...advances.flatMap((advance) => [advance, 50])),
    loca: u32(...Array.from({ length: count + 1 }, (_, index) => index * box.length)),
    maxp: Buffer.concat([u16(1, 0, count, 4, 1), zeros(22)]),
    name: Buffer.concat([u16(0, 1, 18, 3, 1, 0x409, 6, title.length, 0), title]),
    post: Buffer.concat([u16(3, 0), zeros(28)]),
    ...tables,
  };
  const entries = Object.entries(all).sort(([a], [b]) => (a < b ? -1 : 1));
  const header = collection ? Buffer.concat([Buffer.from('ttcf'), u32(0x10000, 1, 16)]) : zeros(0);
  let end = header.length + 12 + 16 * entries.length;
  const records = entries.map(([tag, table]) => {
    end += table.length;
    return Buffer.concat([Buffer.from(tag), u32(0, end - table.length, table.length)]);
  });
  const bytes = [header, u16(1, 0, entries.length, 0, 0, 0), ...records, ...entries.map(([, table]) => table)];
  return { name: `${name}.ttf`, bytes: Buffer.concat(bytes) };
}
