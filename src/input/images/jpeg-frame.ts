import { BAD_HEADER, damaged, INCOMPLETE } from './image.ts';
import { checkScan, type Table } from './jpeg-scan.ts';

export const MARKER = {
  baseline: 0xc0,
  extended: 0xc1,
  progressive: 0xc2,
  huffman: 0xc4,
  end: 0xd9,
  scan: 0xda,
  quantisation: 0xdb,
  restarts: 0xdd,
  exif: 0xe1,
  adobe: 0xee,
};

export interface Segment {
  readonly marker: number;
  readonly data: Buffer;
  /** The coded pixels that follow the header of a scan. */
  readonly coded: Buffer;
  readonly whole: Buffer;
}

/** Encoders write about ten, and a reader goes over the whole picture for each. */
const MOST_SCANS = 64;

/** That the segments of a JPEG hold every channel of the picture that its frame describes. */
export function checkFrame(frame: Segment, width: number, height: number, segments: readonly Segment[]): void {
  const channels = Array.from({ length: frame.data[5] ?? 0 }, (_, index) => {
    const [id, sampling = 0] = frame.data.subarray(6 + 3 * index);
    return { id, across: sampling >> 4, down: sampling & 15 };
  });
  const count = (marker: number): number => segments.filter((segment) => segment.marker === marker).length;
  const sampled = channels.flatMap(({ across, down }) => [across, down]).every((each) => each >= 1 && each <= 4);
  if (!sampled || count(MARKER.quantisation) === 0 || count(MARKER.scan) > MOST_SCANS) throw damaged(BAD_HEADER);
  const unitWidth = 8 * Math.max(...channels.map(({ across }) => across));
  const unitHeight = 8 * Math.max(...channels.map(({ down }) => down));
  const unseen = new Set(channels);
  const tables = new Map<number | undefined, Table>();
  const histories = new Map<unknown, Uint8Array>();
  let interval = 0;

  for (const { marker, data, coded } of segments) {
    if (marker === MARKER.restarts) interval = ((data[0] ?? 0) << 8) | (data[1] ?? 0);
    for (let at = 0; marker === MARKER.huffman && at < data.length; ) {
      const end = at + 17 + data.subarray(at + 1, at + 17).reduce((sum, codes) => sum + codes, 0);
      tables.set(data[at], data.subarray(at + 1, end));
      at = end;
    }
    if (marker !== MARKER.scan) continue;
    const parts = Array.from({ length: data[0] ?? 0 }, (_, index) => {
      const [id, choice = 0] = data.subarray(1 + 2 * index, 3 + 2 * index);
      const channel = channels.find((each) => each.id === id);
      if (!channel) throw damaged(BAD_HEADER);
      return { channel, dc: tables.get(choice >> 4), ac: tables.get(16 + (choice & 15)) };
    });
    const progressive = frame.marker === MARKER.progressive;
    const [first = 0, last = 0, precision = 0] = progressive ? data.subarray(-3) : [0, 63];
    if (parts.length === 0 || first > last || last > 63) throw damaged(BAD_HEADER);
    if (first === 0) for (const { channel } of parts) unseen.delete(channel);
    // A channel that has a scan to itself goes block by block.
    const alone = parts.length === 1 ? parts[0]?.channel : undefined;
    const units =
      Math.ceil((width * (alone?.across ?? 1)) / unitWidth) * Math.ceil((height * (alone?.down ?? 1)) / unitHeight);
    const blocks = alone ? parts : parts.flatMap((part) => Array(part.channel.across * part.channel.down).fill(part));
    const known = first > 0 ? (histories.get(alone) ?? new Uint8Array(8 * units)) : undefined;
    if (known) histories.set(alone, known);
    checkScan({
      coded,
      blocks,
      units,
      interval: interval || units,
      band: [first, last],
      refines: precision > 15,
      known,
    });
  }
  if (unseen.size > 0) throw damaged(INCOMPLETE);
}
