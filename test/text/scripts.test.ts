import { describe, expect, it } from 'vitest';
import { phrase } from '../../src/theme/phrase.ts';
import { linesOf, set, widths } from './set.ts';
import { tinyFont } from './tiny-font.ts';

const JAPANESE = '門番は「ちょっと待って！」と言い、ゲートを（少しだけ）開けました。';
const CHINESE = '守门人说：“等一等！”然后（慢慢地）打开了城门。';
const THAI = 'ยามเปิดประตูตอนเที่ยง';
const fonts = [tinyFont(`אבגדהוזחט\u05b8 مرحبا١٢${JAPANESE}${CHINESE}${THAI}`)];

/** Each line's characters from left to right. */
const seen = (text, options?) =>
  set(text, { fonts, ...options }).lines.map((runs) =>
    runs
      .toSorted((a, b) => a.x - b.x)
      .flatMap(({ glyphs }) => glyphs.map((glyph) => glyph.text))
      .join(''),
  );

describe('right-to-left text', () => {
  it.each([
    ['אבג דהו', 'והד גבא'],
    ['אבג 12 דהו.', '.והד 12 גבא'],
    ['אבג Old Mill דהו זחט', 'טחז והד Old Mill גבא'],
    ['They say אבג דהו to all.', 'They say והד גבא to all.'],
    ['They say אבג 12 דהו to all.', 'They say והד 12 גבא to all.'],
    ['مرحبا ١٢ مرحبا', 'ابحرم ١٢ ابحرم'],
    ['P1 אבג דהו', 'והד גבא P1'],
  ])('%s is seen as %s', (text, visual) => {
    expect(seen(text)).toEqual([visual]);
  });

  it('keeps the order of reading in its runs', () => {
    expect(linesOf('אבג Old Mill דהו זחט', { fonts })).toEqual(['אבג Old Mill דהו זחט']);
  });

  it('is broken into lines before it is turned around', () => {
    expect(seen('אבג דהו זחט אבג', { width: 50 })).toEqual(['והד גבא', 'גבא טחז']);
  });

  it('mirrors its brackets', () => {
    const [closing] = set(')').runs[0].glyphs;
    const opening = set('אבג (דהו)', { fonts })
      .runs.flatMap(({ glyphs }) => glyphs)
      .find(({ text }) => text === '(');
    expect(opening.id).toBe(closing.id);
  });

  it('turns an arrow that leads from one name to the next, but not one in the author’s text', () => {
    expect(seen(phrase('אבג', ' → ', 'דהו'))).toEqual(['והד ← גבא']);
    expect(seen(phrase('אבג ', 'P1', '→', 'P2', ' דהו זחט'))).toEqual(['טחז והד P1→P2 גבא']);
    expect(seen('אבג → דהו')).toEqual(['והד → גבא']);
  });

  it('aligns right, and a label within its own width', () => {
    const right = ({ runs }) => Math.max(...runs.map(({ x, width }) => x + width));
    expect(right(set('אבג דהו', { fonts, width: 200 }))).toBeCloseTo(200);
    const label = set('אבג דהו', { fonts, width: 200, role: 'Figure' });
    expect(right(label)).toBeCloseTo(label.block.natural);
  });

  it('is not spaced out in small capitals', () => {
    expect(set('مرحبا', { fonts, style: 'label' }).runs[0].glyphs.map(({ advance }) => advance)).toEqual(
      Array(5).fill(0.6),
    );
  });
});

describe('text without spaces', () => {
  it.each([
    ['ja', JAPANESE],
    ['zh', CHINESE],
  ])('in %s fills its lines, and leaves no mark on the wrong side of a break', (language, text) => {
    for (const width of widths(40, 100)) {
      const lines = linesOf(text, { fonts, language, width });
      expect(lines.join('')).toBe(text);
      expect(lines.length).toBeGreaterThan(1);
      for (const line of lines) expect(line).not.toMatch(/^[、。！：」）”ょっー]|[「（“]$/);
    }
  });

  it('gains no space from the end of a line in the source', () => {
    expect(linesOf('門番は、\n待って', { fonts })).toEqual(['門番は、待って']);
  });

  it('in Thai breaks between words', () => {
    expect(linesOf(THAI, { fonts, width: 30 })).toEqual(['ยาม', 'เปิด', 'ประตู', 'ตอน', 'เที่ยง']);
  });
});
