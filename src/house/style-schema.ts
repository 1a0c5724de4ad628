import * as z from 'zod';

const points = (most: number, about: string): z.ZodOptional<z.ZodNumber> =>
  z.number().min(0).max(most).optional().describe(about);
const flag = (about: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(about);
const spacing = { before: points(72, 'Points of space above.'), after: points(72, 'Points of space below.') };

/** Text is always dark and fills are always light, so whatever a box holds can be read, in low ink too. */
export const textStyleSchema = z.strictObject({
  family: z.enum(['serif', 'sans', 'display']).optional().describe('Which of the three `fonts`.'),
  size: points(96, 'In points.'),
  leading: points(120, 'Points from line to line. By default it keeps its proportion to the size.'),
  bold: flag('Whether it is bold.'),
  italic: flag('Whether it is italic.'),
  caps: flag('Spaced small capitals. A font that has none is only spaced.'),
  colour: z.enum(['ink', 'muted', 'accent']).optional().describe('Which of the `colours`.'),
  ...spacing,
});

const stroke = z.strictObject({
  width: z.number().min(0).max(8).describe('In points. 0 removes the line.'),
  colour: z.enum(['ink', 'muted', 'accent', 'rule']).optional().describe('By default the line’s own, or `rule`.'),
  dash: z
    .array(z.number().min(0.1).max(20))
    .length(2, 'give a dash and a gap, such as [3, 2]')
    .optional()
    .describe('Points of dash and of gap. Without it the line is solid.'),
});

export const boxStyleSchema = z.strictObject({
  padding: z
    .array(z.number().min(0).max(48))
    .length(4, 'give top, right, bottom and left, such as [6, 9, 6, 9]')
    .optional()
    .describe('Points inside it: top, right, bottom, left.'),
  fill: z.enum(['tint', 'shade', 'paper', 'none']).optional().describe('Its background.'),
  border: stroke.optional().describe('A line all round.'),
  radius: points(16, 'How round its corners are, in points.'),
  top: stroke.optional().describe('A line above.'),
  bottom: stroke.optional().describe('A line below.'),
  left: stroke.optional().describe('A bar at the left.'),
  ...spacing,
});

export type TextChange = z.infer<typeof textStyleSchema>;
export type BoxChange = z.infer<typeof boxStyleSchema>;
