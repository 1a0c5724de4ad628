import type { Labels } from '../label.ts';

export const table: Labels = {
  'deck.continues': 'Geht weiter ({number}/{total})',
  'deck.continued': '{name}, Forts. ({number}/{total})',
  'deck.part': '{name} ({number}/{total})',
  'deck.cut': 'An den Linien schneiden.',
  'deck.cut-and-fold': 'An Volllinien schneiden, an Strichlinien falten.',
  'ruler.mm': '{count} mm',
  'ruler.in': '{count} Zoll',

  'cards.kind': 'Fund',
  'cards.dealt': 'Startkarte',
  'cards.task': 'Eure Aufgabe',
  'people.at': 'Anzutreffen: {places}',
  'tiles.way': 'Geheimweg',
  'tiles.both-ways': '{from} ↔ {to}',
  'tiles.one-way': '{from} → {to}',
  'tiles.cost': 'Kostet {cost}',

  'roles.welcome': 'Willkommen',
  'roles.agreement': 'Unsere Absprache',
  'roles.play': 'So spielen wir',
  'roles.play-text':
    'Ihr seid als eine Gruppe unterwegs. Redet, fragt und seht euch um, so viel ihr wollt. Seid ihr euch einig, was ihr tut, sagt es der Spielleitung (SL). Sie sagt euch, was es kostet und was daraus wird.',
  'roles.pause-note': 'Die Pausenkarte liegt für alle in Reichweite. Alle dürfen sie jederzeit benutzen.',
  'roles.limits': 'Themen, die wir auslassen oder behutsam angehen',
  'roles.kind': 'Deine Rolle',
  'roles.player': 'Gespielt von',
  'roles.pause': 'Pause',
  'roles.pause-text':
    'Berühre diese Karte: Das Spiel hält an. Lass etwas überspringen oder ändern, oder ruh dich aus. Niemand fragt, warum.',

  'piece.calibration': 'Testblatt für Rückseiten',
  'calibration.front':
    'Drucke diese Datei beidseitig auf ein Blatt, in Originalgröße und mit denselben Einstellungen wie später die Karten. Drehe das Blatt dann um.',
  'calibration.flip.long': 'Stelle den Drucker auf Wenden über die lange Kante.',
  'calibration.flip.short': 'Stelle den Drucker auf Wenden über die kurze Kante.',
  'calibration.back': 'Halte diese Seite gegen das Licht',
  'calibration.upright':
    'Beide Überschriften sollten am selben Rand stehen. Wenn nicht, ändere die Wendekante und drucke erneut.',
  'calibration.read':
    'Suche in der Zeile den Strich, der den dahinter am besten deckt: Seine Zahl ist X. Die Spalte ergibt ebenso Y.',
  'calibration.use':
    'Erzeuge das Material erneut mit --back-offset X,Y. Decken sich die Striche bei 0, ist nichts zu ändern.',
  'calibration.add':
    'Dieses Blatt ist bereits um {offset} verschoben. Addiere X und Y für --back-offset zu diesen Zahlen.',

  'sheet.start': 'Start',
  'sheet.perhaps': 'evtl. {code}',
  'sheet.threshold': '{event}: {condition}',
  'sheet.stock': 'Beginnt bei {start}, fasst bis zu {max}.',
  'sheet.stock-between': 'Beginnt bei {start}, bleibt zwischen {min} und {max}.',
  'sheet.private': 'Für die Gruppe nicht sichtbar.',
  'sheet.write-in': 'Jeden neuen Wert ins nächste Kästchen schreiben.',
  'sheet.runs.down': 'Zählt abwärts bis {min} und liegt nie über {max}.',
  'sheet.runs.up': 'Zählt aufwärts bis {max} und liegt nie unter {min}.',
  'sheet.runs.both': 'Bleibt zwischen {min} und {max}.',
  'sheet.reset.advances': 'Steigt beim Neustart um eins.',
  'sheet.reset.returns': 'Beim Neustart zurück auf {start}.',
  'sheet.reset.stays': 'Bleibt beim Neustart erhalten.',
  'sheet.tray': 'weitere',
  'sheet.empty-tray': 'noch nichts',

  'sheet.list.flag': 'Vermerke',
  'sheet.list.knowledge': 'Wissen',
  'sheet.list.choices': 'Verbraucht',
  'sheet.list.events': 'Ereignisse',
  'sheet.list.cards': 'Vergebene Karten',
  'sheet.list.places': 'Entdeckt',
  'sheet.dealt': 'zu Beginn ausgeteilt',

  'sheet.each-round': 'Jede Runde',
  'sheet.each-round-hint': 'Beim Neustart in die nächste Spalte wechseln. Nichts ausradieren.',
  'sheet.unnumbered': 'Die Spalten fortlaufend nummerieren und das Blatt neu drucken, wenn sie ausgehen.',
  'sheet.round': 'Runde {number}',
  'sheet.keep': 'Dauerhaft',
  'sheet.keep-hint': 'Diese Haken gelten über alle Runden.',

  'sheet.found': 'Was wir herausgefunden haben',
  'sheet.plan': 'Was wir vorhaben',
  'sheet.remembered': 'Was wir wissen, in jeder Runde',

  'sheet.tokens': 'Marker',
  'sheet.tokens-hint': 'Ausschneiden oder Münzen nehmen. Zu Beginn kommt einer auf jedes dick umrandete Feld.',
  'sheet.spare': 'Ersatz',

  'sheet.alt.track': '{name}: eine Leiste von {first} bis {last}. Der Marker beginnt auf {start}.',
  'sheet.alt.slots': {
    one: '{name}: {count} Feld für einen Marker. Zu Beginn belegt: {start}.',
    other: '{name}: {count} Felder für Marker. Zu Beginn belegt: {start}.',
  },
  'sheet.alt.write-in': '{name}: Kästchen für jeden neuen Wert. Der Startwert ist {start}.',
  'sheet.alt.space': 'Bei {value}: {captions}.',
  'sheet.alt.tokens': 'Marker zum Ausschneiden: {tokens}, dazu etwas Ersatz.',
};
