import type { Labels } from '../label.ts';

export const table: Labels = {
  'deck.continues': 'Continúa ({number}/{total})',
  'deck.continued': '{name}, cont. ({number}/{total})',
  'deck.part': '{name} ({number}/{total})',
  'deck.cut': 'Corta por las líneas continuas.',
  'deck.cut-and-fold': 'Corta las líneas continuas y dobla las discontinuas.',
  'ruler.mm': '{count} mm',
  'ruler.in': '{count} pulg.',

  'cards.kind': 'Hallazgo',
  'cards.dealt': 'Carta inicial',
  'cards.task': 'La tarea',
  'people.at': 'Dónde: {places}',
  'tiles.way': 'Camino secreto',
  'tiles.both-ways': '{from} ↔ {to}',
  'tiles.one-way': '{from} → {to}',
  'tiles.cost': 'Cuesta {cost}',

  'roles.welcome': 'Te damos la bienvenida',
  'roles.agreement': 'Nuestro acuerdo',
  'roles.play': 'Cómo jugamos',
  'roles.play-text':
    'Viajamos en un solo grupo. Podemos hablar, preguntar y mirar cuanto queramos. Cuando acordemos qué hacer, se lo decimos a quien dirige el juego (DJ), que nos dirá cuánto cuesta y qué resulta.',
  'roles.pause-note': 'La carta de pausa queda al alcance de todos. Cualquiera puede usarla en cualquier momento.',
  'roles.limits': 'Temas que evitar o tratar con cuidado',
  'roles.kind': 'Tu rol',
  'roles.player': 'Lo juega',
  'roles.pause': 'Pausa',
  'roles.pause-text':
    'Toca esta carta y el juego se detiene. Pide saltar algo, cambiarlo o descansar. No hace falta decir por qué.',

  'piece.calibration': 'Hoja de prueba para dorsos',
  'calibration.front':
    'Imprime este archivo a doble cara en una hoja, a tamaño real y con los ajustes que usarás para las cartas. Luego dale la vuelta.',
  'calibration.flip.long': 'Ajusta la impresora para girar por el borde largo.',
  'calibration.flip.short': 'Ajusta la impresora para girar por el borde corto.',
  'calibration.back': 'Mira esta cara al trasluz',
  'calibration.upright':
    'Los dos títulos deben quedar en el mismo extremo. Si no, cambia el borde de giro e imprime otra vez.',
  'calibration.read':
    'En la fila, busca la línea que mejor tape la de detrás: su número es X. Haz lo mismo en la columna para Y.',
  'calibration.use':
    'Genera el kit de nuevo con --back-offset X,Y. Si las líneas coinciden en 0, no hay nada que cambiar.',
  'calibration.add': 'Esta hoja ya está desplazada {offset}. Suma X e Y a esos números para --back-offset.',

  'sheet.start': 'inicio',
  'sheet.perhaps': 'quizá {code}',
  'sheet.threshold': '{event}: {condition}',
  'sheet.stock': 'Empieza en {start}; el máximo es {max}.',
  'sheet.stock-between': 'Empieza en {start}; se mantiene entre {min} y {max}.',
  'sheet.private': 'No se muestra al grupo.',
  'sheet.write-in': 'Anota cada nuevo valor en la casilla siguiente.',
  'sheet.runs.down': 'Baja hasta {min} y nunca supera {max}.',
  'sheet.runs.up': 'Sube hasta {max} y nunca baja de {min}.',
  'sheet.runs.both': 'Se mantiene entre {min} y {max}.',
  'sheet.reset.advances': 'Sube uno en cada reinicio.',
  'sheet.reset.returns': 'Vuelve a {start} en cada reinicio.',
  'sheet.reset.stays': 'Se conserva al reiniciar.',
  'sheet.tray': 'los demás',
  'sheet.empty-tray': 'aún nada',

  'sheet.list.flag': 'Hitos',
  'sheet.list.knowledge': 'Saberes',
  'sheet.list.choices': 'Agotadas',
  'sheet.list.events': 'Eventos',
  'sheet.list.cards': 'Cartas dadas',
  'sheet.list.places': 'Lugares hallados',
  'sheet.dealt': 'se reparte al inicio',

  'sheet.each-round': 'Cada ronda',
  'sheet.each-round-hint': 'En cada reinicio, pasa a la columna siguiente. No borres nada.',
  'sheet.unnumbered': 'Numera las columnas sobre la marcha e imprime otra hoja cuando se acaben.',
  'sheet.round': 'Ronda {number}',
  'sheet.keep': 'Se conserva',
  'sheet.keep-hint': 'Estas marcas duran todas las rondas.',

  'sheet.found': 'Lo que hemos averiguado',
  'sheet.plan': 'Lo que pensamos hacer',
  'sheet.remembered': 'Lo que sabemos, en todas las rondas',

  'sheet.tokens': 'Fichas',
  'sheet.tokens-hint': 'Recórtalas o usa monedas. Al inicio, pon una en cada contorno grueso.',
  'sheet.spare': 'Repuesto',

  'sheet.alt.track': '{name}: una pista de {first} a {last}. La ficha empieza en {start}.',
  'sheet.alt.slots': {
    one: '{name}: {count} casilla para una ficha. Empieza con {start}.',
    other: '{name}: {count} casillas para fichas. Empieza con {start}.',
  },
  'sheet.alt.write-in': '{name}: casillas para anotar cada nuevo valor. Empieza en {start}.',
  'sheet.alt.space': 'En {value}: {captions}.',
  'sheet.alt.tokens': 'Fichas para recortar: {tokens}, con algunas de repuesto.',
};
