/** What playing the game every possible way shows. */
export const gameCodes = {
  'claim-false': ['error', 'The solver refutes a claim.'],
  'claim-unproved': ['warning', 'The work budget ran out before a claim was settled.'],
  'not-proved': ['warning', 'The work budget ran out before everything was settled.'],
  'unreachable-ending': ['warning', 'No play ends in this ending.'],
  'unreachable-place': ['warning', 'No play stands in this place.'],
  'unreachable-choice': ['warning', 'No play makes this choice.'],
  'unreachable-connection': ['warning', 'No play crosses this connection.'],
  'unreachable-event': ['warning', 'No play fires this event.'],
  'unreachable-card': ['warning', 'This card is neither dealt nor revealed in any play.'],
  'dead-end': ['warning', 'Some play that has not ended can no longer reach any ending.'],
  'ending-requirement': ['warning', 'Some play ends in an ending whose `requires` is false.'],
  'segments-sum': ['warning', 'A plan’s segments do not add up to its `minutes`.'],
  'unused-waiver': ['warning', 'A waiver matches no warning.'],
  'discover-not-hidden': ['note', 'Something discovers a place that is not hidden.'],
} as const;
