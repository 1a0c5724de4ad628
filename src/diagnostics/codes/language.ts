/** About the words that a kit adds to the author's. */
export const languageCodes = {
  'no-labels': ['note', 'There are no labels in the scenario’s language, so the kit’s own words are English.'],
} as const;
