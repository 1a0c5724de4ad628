import type { Labels } from '../label.ts';

export const publishing: Labels = {
  'house.published-by': 'Publié par {name}',
  'house.legal': 'À propos de cette édition',
  'house.not-folded':
    'Les pages du livret sont trop grandes pour être pliées dans ce papier : chacune a donc sa feuille, et il n’y a pas de livret à plier.',

  'anthology.games': { one: '{count} scénario', other: '{count} scénarios' },

  'shop-preview.name': 'Aperçu',
  'shop-preview.spoilers': 'Cet aperçu ne dévoile rien',
  'shop-preview.inside': 'Ce que contient le kit',
  'shop-preview.pages': { one: '{count} page', other: '{count} pages' },
  'shop-preview.cards': { one: '{count} carte', other: '{count} cartes' },
  'shop-preview.sheets': {
    one: 'Le kit complet tient sur {count} feuille.',
    other: 'Le kit complet tient sur {count} feuilles.',
  },
  'shop-preview.roles': 'Rôles à se répartir',
  'shop-preview.about.booklet': 'Tout ce qu’il faut au MJ pour mener la partie, lieu par lieu.',
  'shop-preview.about.screen': 'Les règles et repères à garder sous les yeux en jeu.',
  'shop-preview.about.flowchart': 'Comment les actions mènent aux fins.',
  'shop-preview.about.map': 'Tous les lieux et tous les passages qui les relient.',
  'shop-preview.about.state-sheet': 'Des cases à cocher au fil de l’histoire.',
  'shop-preview.about.people': 'Les personnages que joue le MJ.',
  'shop-preview.about.cards': 'À découper et à remettre quand les joueurs les trouvent.',
  'shop-preview.about.tiles': 'À découper et à poser sur la table en cours de partie.',
  'shop-preview.about.player-map': 'Ce que les joueurs savent au départ.',
  'shop-preview.about.tracker': 'Pour que les joueurs tiennent les comptes.',
  'shop-preview.about.roles': 'À lire ensemble avant de commencer.',

  'shop.cover': 'Couverture',
  'shop.sheets': 'Fiches du MJ pour le livre relié',
  'shop.record': 'Journal de partie',
  'shop.when': 'Quand et où',
  'shop.who': 'Qui a joué',
  'shop.ending': 'Comment cela s’est terminé',
  'shop.moments': 'Moments mémorables',
  'shop.next-time': 'À changer la prochaine fois',
};
