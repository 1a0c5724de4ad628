import type { Labels } from '../label.ts';

export const table: Labels = {
  'deck.continues': 'À suivre ({number}/{total})',
  'deck.continued': '{name}, suite ({number}/{total})',
  'deck.part': '{name} ({number}/{total})',
  'deck.cut': 'Coupez sur les traits pleins.',
  'deck.cut-and-fold': 'Coupez sur les traits, pliez sur les pointillés.',
  'ruler.mm': '{count} mm',
  'ruler.in': '{count} po',

  'cards.kind': 'Découverte',
  'cards.dealt': 'Carte de départ',
  'cards.task': 'Votre défi',
  'people.at': 'Où : {places}',
  'tiles.way': 'Passage secret',
  'tiles.both-ways': '{from} ↔ {to}',
  'tiles.one-way': '{from} → {to}',
  'tiles.cost': 'Coûte {cost}',

  'roles.welcome': 'Bienvenue',
  'roles.agreement': 'Notre accord',
  'roles.play': 'Comment on joue',
  'roles.play-text':
    'Vous voyagez en un seul groupe. Parlez, questionnez et observez autant que vous voulez. Une fois d’accord sur ce que vous faites, dites-le au meneur de jeu (MJ), qui vous en donnera le coût et le résultat.',
  'roles.pause-note': 'La carte Pause reste à la portée de tous. Chacun peut s’en servir, à tout moment.',
  'roles.limits': 'Sujets à écarter, ou à aborder en douceur',
  'roles.kind': 'Votre rôle',
  'roles.player': 'Joué par',
  'roles.pause': 'Pause',
  'roles.pause-text':
    'Touchez cette carte et le jeu s’arrête. Demandez à sauter ou changer une scène, ou à souffler. Inutile de dire pourquoi.',

  'piece.calibration': 'Feuille d’essai pour les dos',
  'calibration.front':
    'Imprimez ce fichier en recto verso sur une feuille, à taille réelle, avec les réglages prévus pour les cartes. Puis retournez la feuille.',
  'calibration.flip.long': 'Réglez l’imprimante pour retourner sur le bord long.',
  'calibration.flip.short': 'Réglez l’imprimante pour retourner sur le bord court.',
  'calibration.back': 'Lisez cette face à contre-jour',
  'calibration.upright':
    'Les deux titres doivent être du même côté. Sinon, changez de bord de retournement et réimprimez.',
  'calibration.read':
    'Dans la rangée, trouvez le trait qui recouvre le mieux celui de derrière : son nombre est X. Faites de même dans la colonne pour Y.',
  'calibration.use': 'Régénérez le kit avec --back-offset X,Y. Si les traits coïncident à 0, il n’y a rien à changer.',
  'calibration.add': 'Cette feuille est déjà décalée de {offset}. Ajoutez X et Y à ces nombres pour --back-offset.',

  'sheet.start': 'départ',
  'sheet.perhaps': '{code} ?',
  'sheet.threshold': '{event} : {condition}',
  'sheet.stock': 'Commence à {start} ; le maximum est {max}.',
  'sheet.stock-between': 'Commence à {start}, reste entre {min} et {max}.',
  'sheet.private': 'À ne pas montrer aux joueurs.',
  'sheet.write-in': 'Notez chaque nouvelle valeur dans la case suivante.',
  'sheet.runs.down': 'Descend jusqu’à {min}, sans jamais dépasser {max}.',
  'sheet.runs.up': 'Monte jusqu’à {max}, sans jamais passer sous {min}.',
  'sheet.runs.both': 'Reste entre {min} et {max}.',
  'sheet.reset.advances': 'Augmente de un à chaque reprise.',
  'sheet.reset.returns': 'Revient à {start} à chaque reprise.',
  'sheet.reset.stays': 'Ne change pas lors d’une reprise.',
  'sheet.tray': 'le surplus',
  'sheet.empty-tray': 'rien encore',

  'sheet.list.flag': 'Jalons',
  'sheet.list.knowledge': 'Savoirs',
  'sheet.list.choices': 'Épuisées',
  'sheet.list.events': 'Événements',
  'sheet.list.cards': 'Cartes remises',
  'sheet.list.places': 'Lieux trouvés',
  'sheet.dealt': 'distribuée au départ',

  'sheet.each-round': 'À chaque manche',
  'sheet.each-round-hint': 'À chaque reprise, passez à la colonne suivante. N’effacez rien.',
  'sheet.unnumbered': 'Numérotez les colonnes au fur et à mesure, et réimprimez quand il n’y en a plus.',
  'sheet.round': 'Manche {number}',
  'sheet.keep': 'À garder',
  'sheet.keep-hint': 'Ces coches valent pour toutes les manches.',

  'sheet.found': 'Ce que nous avons appris',
  'sheet.plan': 'Ce que nous comptons faire',
  'sheet.remembered': 'Ce que nous savons, à chaque manche',

  'sheet.tokens': 'Jetons',
  'sheet.tokens-hint': 'Découpez-les ou prenez des pièces. Au départ, posez-en un sur chaque contour épais.',
  'sheet.spare': 'Réserve',

  'sheet.alt.track': '{name} : une piste de {first} à {last}. Le jeton commence sur {start}.',
  'sheet.alt.slots': {
    one: '{name} : {count} emplacement pour un jeton. Au départ : {start}.',
    other: '{name} : {count} emplacements pour des jetons. Au départ : {start}.',
  },
  'sheet.alt.write-in': '{name} : des cases où noter chaque nouvelle valeur. Au départ : {start}.',
  'sheet.alt.space': 'À {value} : {captions}.',
  'sheet.alt.tokens': 'Jetons à découper : {tokens}, plus quelques-uns en réserve.',
};
