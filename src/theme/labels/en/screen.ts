export const screen = {
  'screen.choice': 'Choice',
  'screen.where': 'Where',
  'screen.page': 'Page',
  'screen.ways': 'Ways with terms',
  'screen.when': 'When {condition}.',
  'screen.then': 'When {condition}: {effects}.',
  'screen.reset': 'At a reset',
} as const;
