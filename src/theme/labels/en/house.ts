export const house = {
  'house.published-by': 'Published by {name}',
  'house.legal': 'About this edition',
  'house.not-folded':
    'The booklet’s pages are too large to fold from this paper, so each has a sheet to itself and there is no folded booklet.',
} as const;
