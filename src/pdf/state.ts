import type { Pen } from '../layout/frame.ts';
import { number } from './syntax.ts';

/** The colours and pen of one page. Each method gives the operators that set them, or nothing where they already hold. */
export class GraphicsState {
  private readonly values = new Map<string, string>([
    ['d', '[]0'],
    ['J', '0'],
  ]);

  fill(colour: string): string {
    return this.set('rg', rgb(colour));
  }

  stroke({ colour, width, dash }: Pen, roundEnds = false): string {
    return (
      this.set('RG', rgb(colour)) +
      this.set('w', number(width)) +
      this.set('d', `[${dash?.map((length) => number(length)).join(' ') ?? ''}]0`) +
      this.set('J', roundEnds && !dash ? '1' : '0') +
      this.set('j', '1')
    );
  }

  private set(operator: string, value: string): string {
    if (this.values.get(operator) === value) return '';
    this.values.set(operator, value);
    return `${value} ${operator} `;
  }
}

function rgb(colour: string): string {
  const value = Number.parseInt(colour.slice(1), 16);
  return `${number((value >> 16) / 255, 3)} ${number(((value >> 8) & 255) / 255, 3)} ${number((value & 255) / 255, 3)}`;
}
