export const decks = {
  'deck.continues': 'Continues on the next card ({number} of {total})',
  'deck.continued': '{name}, continued ({number} of {total})',
  'deck.part': '{name} ({number} of {total})',
  'deck.cut': 'Cut on the solid lines.',
  'deck.cut-and-fold': 'Cut on the solid lines and fold on the dashed ones.',
  'ruler.mm': '{count} mm',
  'ruler.in': '{count} in',

  'cards.kind': 'Discovery',
  'cards.dealt': 'Dealt at the start',
  'cards.task': 'Your task',
  'people.at': 'At {places}',
  'tiles.way': 'Secret way',
  'tiles.both-ways': '{from} ↔ {to}',
  'tiles.one-way': '{from} → {to}',
  'tiles.cost': 'Pay {cost}',

  'roles.welcome': 'Welcome to',
  'roles.agreement': 'Our agreement',
  'roles.play': 'How we play',
  'roles.play-text':
    'You travel as one group. Talk, ask and look around as much as you like. When you agree on what to do, tell the GM, who will say what it costs and what comes of it.',
  'roles.pause-note': 'The pause card lies where everyone can reach it. Anyone may use it, at any time.',
  'roles.limits': 'Subjects to leave out, or to go gently with',
  'roles.kind': 'Your role',
  'roles.player': 'Played by',
  'roles.pause': 'Pause',
  'roles.pause-text':
    'Touch or lift this card and the game stops. Ask to skip something, to change it or to take a break. You need not say why.',

  'piece.calibration': 'Test sheet for backs',
  'calibration.front':
    'Print this file on both sides of one sheet, at actual size, with the settings that you will use for the cards. Then turn the sheet over.',
  'calibration.flip.long': 'Set the printer to flip on the long edge.',
  'calibration.flip.short': 'Set the printer to flip on the short edge.',
  'calibration.back': 'Read this side against a light',
  'calibration.upright': 'Both headings should be at the same end. If not, change the flip edge and print again.',
  'calibration.read':
    'In the row, find the line that best covers the one behind it: its number is X. In the column, do the same for Y.',
  'calibration.use': 'Build again with --back-offset X,Y. Lines that meet at 0 need no change.',
  'calibration.add': 'This sheet is already moved by {offset}. Add X and Y to those numbers for --back-offset.',
} as const;
