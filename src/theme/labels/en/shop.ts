export const shop = {
  'shop.cover': 'Cover',
  'shop.sheets': 'GM sheets for the bound book',
  'shop.record': 'Record of a game',
  'shop.when': 'When and where',
  'shop.who': 'Who played',
  'shop.ending': 'How it ended',
  'shop.moments': 'Moments to remember',
  'shop.next-time': 'What to change next time',
} as const;
