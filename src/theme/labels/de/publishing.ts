import type { Labels } from '../label.ts';

export const publishing: Labels = {
  'house.published-by': 'Erschienen bei {name}',
  'house.legal': 'Zu dieser Ausgabe',
  'house.not-folded':
    'Die Heftseiten sind zu groß, um sie aus diesem Papier zu falten. Jede steht daher auf einem eigenen Blatt, und es gibt kein Heft zum Falten.',

  'anthology.games': '{count} Abenteuer',

  'shop-preview.name': 'Leseprobe',
  'shop-preview.spoilers': 'Diese Leseprobe verrät nichts',
  'shop-preview.inside': 'Was enthalten ist',
  'shop-preview.pages': { one: '{count} Seite', other: '{count} Seiten' },
  'shop-preview.cards': { one: '{count} Karte', other: '{count} Karten' },
  'shop-preview.sheets': {
    one: 'Das ganze Material passt auf {count} Blatt.',
    other: 'Das ganze Material passt auf {count} Blätter.',
  },
  'shop-preview.roles': 'Rollen zum Verteilen',
  'shop-preview.about.booklet': 'Alles, was die SL zum Leiten braucht, Ort für Ort.',
  'shop-preview.about.screen': 'Regeln und Stichworte, die im Spiel im Blick bleiben.',
  'shop-preview.about.flowchart': 'Wie die Aktionen zu den Enden führen.',
  'shop-preview.about.map': 'Alle Orte und alle Wege dazwischen.',
  'shop-preview.about.state-sheet': 'Kästchen zum Abhaken im Lauf der Geschichte.',
  'shop-preview.about.people': 'Die Figuren, die die SL spielt.',
  'shop-preview.about.cards': 'Zum Ausschneiden und Aushändigen, sobald die Gruppe sie findet.',
  'shop-preview.about.tiles': 'Zum Ausschneiden und Auslegen während des Spiels.',
  'shop-preview.about.player-map': 'Was die Gruppe beim Aufbruch weiß.',
  'shop-preview.about.tracker': 'Damit die Gruppe mitzählen kann.',
  'shop-preview.about.roles': 'Zum gemeinsamen Lesen vor dem Spiel.',

  'shop.cover': 'Umschlag',
  'shop.sheets': 'SL-Bögen zum gebundenen Buch',
  'shop.record': 'Spielbericht',
  'shop.when': 'Wann und wo',
  'shop.who': 'Wer gespielt hat',
  'shop.ending': 'Wie es ausging',
  'shop.moments': 'Denkwürdige Momente',
  'shop.next-time': 'Was nächstes Mal anders sein soll',
};
