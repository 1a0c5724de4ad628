export const prep = {
  'prep.title': 'Before the game',
  'prep.print': 'Print and cut',
  'prep.printer':
    'Print this file on one side of the paper, at actual size (100%, not “fit to page”). Greyscale is fine.',
  'prep.sides.long': 'on both sides, flipping on the long edge',
  'prep.sides.short': 'on both sides, flipping on the short edge',
  'prep.folding': {
    one: 'For a folded booklet instead, print {file} {sides}, with the printer’s own booklet setting off. Fold the sheet with the cover outside.',
    other:
      'For a bound booklet instead, print {file} {sides}, with the printer’s own booklet setting off. Keep its {count} sheets in order, fold them together with the cover outside, and staple the fold.',
  },
  'prep.backs.fold': 'Each card has its back beside it. Cut on the solid lines, fold on the dashed one, and glue.',
  'prep.backs.duplex':
    'The cards in this file have no backs. For backs, print {files} instead, {sides}. Try {test} first, and cut from the front.',
  'prep.sheets': 'Sheets',
  'prep.piece': 'Piece',
  'prep.audience': 'Whose',
  'prep.use': 'What to do with it',
  'prep.audience.gm': 'yours',
  'prep.audience.reveal': 'handed over',
  'prep.audience.players': 'players’',
  'prep.use.booklet': 'Staple at a corner. Read up to the first place before you play.',
  'prep.use.screen': 'Keep it in front of you: every choice, in a line each.',
  'prep.use.flowchart': 'Tick steps off to see which endings are still open.',
  'prep.use.map': 'Keep it beside the screen.',
  'prep.use.state-sheet': 'Mark it after every step.',
  'prep.use.people': 'Cut apart. Hold a person’s card while you speak for them.',
  'prep.use.cards': 'Cut apart. Keep each face down until it is dealt or given.',
  'prep.use.tiles': 'Cut apart and keep out of sight until they are found.',
  'prep.use.tents': 'Cut apart and keep out of sight. Fold each tent on its dashed line.',
  'prep.use.player-map': 'Lay it in the middle of the table.',
  'prep.use.tracker': 'Lay it beside the map. Cut out the tokens, or use coins.',
  'prep.use.roles': 'Pass the welcome round. Cut the cards apart and share them out.',
  'prep.table': 'Set the table',
  'prep.tokens': 'Tokens',
  'prep.tokens-for': '{count} for {name}',
  'prep.bring': 'Bring',
  'prep.pencils': 'a pencil each, scissors, and a marker for where the group stands',
  'prep.events': 'Happens',
  'prep.rules': 'The rules of play',
  'prep.rule.group': 'The group moves as one. Each step is a choice or a move; talking and looking are free.',
  'prep.rule.arrive':
    'At a new place, read aloud what the booklet marks with a bar, and let the players say what they do.',
  'prep.rule.choose':
    'A choice is open if it belongs to this place or to any place, is not spent, has all that it needs, and can be paid in full.',
  'prep.rule.resolve':
    'Ask its question. On a yes, take the cost, say the result, do what stands under “Then”, and tick it as spent.',
  'prep.rule.move': 'To move, follow a connection that has what it needs. Any cost is paid at each crossing.',
  'prep.rule.hidden':
    'Nobody goes to a hidden place until it is discovered; then hand over its tile. Hand over a secret way’s tile once it is open and both its ends are known.',
  'prep.rule.events':
    'After every step, play the first event that is due and has not happened, and look again from the top.',
  'prep.rule.counters': 'Counters stay inside their range. Running out does not end the game.',
  'prep.rule.cards': 'Cards are for the players to keep and write on. No choice depends on holding one.',
  'prep.rule.reset':
    'A reset starts the next round: follow the checklist on the screen. A reset in the last round ends the game.',
  'prep.rule.end': 'Play stops the moment a choice or an event names an ending. Read it aloud, and ask its question.',
} as const;
