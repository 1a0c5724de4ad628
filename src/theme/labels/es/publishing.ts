import type { Labels } from '../label.ts';

export const publishing: Labels = {
  'house.published-by': 'Publicado por {name}',
  'house.legal': 'Sobre esta edición',
  'house.not-folded':
    'Las páginas del libreto son demasiado grandes para plegarlas con este papel, así que cada una ocupa una hoja y no hay libreto para plegar.',

  'anthology.games': { one: '{count} aventura', other: '{count} aventuras' },

  'shop-preview.name': 'Vista previa',
  'shop-preview.spoilers': 'Esta vista previa no desvela nada',
  'shop-preview.inside': 'Qué incluye',
  'shop-preview.pages': { one: '{count} página', other: '{count} páginas' },
  'shop-preview.cards': { one: '{count} carta', other: '{count} cartas' },
  'shop-preview.sheets': { one: 'El kit completo ocupa {count} hoja.', other: 'El kit completo ocupa {count} hojas.' },
  'shop-preview.roles': 'Roles para repartir',
  'shop-preview.about.booklet': 'Todo lo que el DJ necesita para dirigir, lugar por lugar.',
  'shop-preview.about.screen': 'Las reglas y pautas que tener a la vista al jugar.',
  'shop-preview.about.flowchart': 'Cómo llevan las acciones a los finales.',
  'shop-preview.about.map': 'Todos los lugares y todos los caminos que los unen.',
  'shop-preview.about.state-sheet': 'Casillas que marcar según avanza la historia.',
  'shop-preview.about.people': 'Los personajes que interpreta el DJ.',
  'shop-preview.about.cards': 'Para recortar y entregar cuando el grupo las encuentre.',
  'shop-preview.about.tiles': 'Para recortar y poner en la mesa durante la partida.',
  'shop-preview.about.player-map': 'Lo que el grupo sabe al partir.',
  'shop-preview.about.tracker': 'Para que el grupo lleve la cuenta.',
  'shop-preview.about.roles': 'Para leer en grupo antes de empezar.',

  'shop.cover': 'Cubierta',
  'shop.sheets': 'Hojas del DJ para el libro encuadernado',
  'shop.record': 'Crónica de una partida',
  'shop.when': 'Cuándo y dónde',
  'shop.who': 'Quién jugó',
  'shop.ending': 'Cómo acabó',
  'shop.moments': 'Momentos para recordar',
  'shop.next-time': 'Qué cambiar la próxima vez',
};
