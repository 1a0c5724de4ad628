import type { Pen } from '../layout/frame.ts';
import { type Inks, rgbOf } from './inks.ts';
import { number } from './syntax.ts';

/** The colours and pen of one page. Each method gives the operators that set them, or nothing where they already hold. */
export class GraphicsState {
  private readonly values = new Map<string, string>([
    ['d', '[]0'],
    ['J', '0'],
  ]);
  private readonly colours = { text: new Map<string, string>(), shape: new Map<string, string>() };

  /** Without inks, colours are written as RGB. */
  constructor(private readonly inks?: Inks) {}

  fill(colour: string, use: keyof Inks = 'shape'): string {
    return this.set(this.inks ? 'k' : 'rg', this.operands(colour, use));
  }

  stroke({ colour, width, dash }: Pen, roundEnds = false, use: keyof Inks = 'shape'): string {
    return (
      this.set(this.inks ? 'K' : 'RG', this.operands(colour, use)) +
      this.set('w', number(width)) +
      this.set('d', `[${dash?.map((length) => number(length)).join(' ') ?? ''}]0`) +
      this.set('J', roundEnds && !dash ? '1' : '0') +
      this.set('j', '1')
    );
  }

  private operands(colour: string, use: keyof Inks): string {
    let operands = this.colours[use].get(colour);
    if (!operands) {
      operands = (this.inks?.[use](colour) ?? rgbOf(colour)).map((share) => number(share, 3)).join(' ');
      this.colours[use].set(colour, operands);
    }
    return operands;
  }

  private set(operator: string, value: string): string {
    if (this.values.get(operator) === value) return '';
    this.values.set(operator, value);
    return `${value} ${operator} `;
  }
}
