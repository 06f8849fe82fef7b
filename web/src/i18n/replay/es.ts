import type { Translation } from '../catalogue';
import type en from './en';

export default {
  replay: 'Repetición',
  back: 'Volver a la puntuación',
  otherFile: 'Abrir otro registro',
  hand: 'Mano',
  eyes: 'Qué cartas mostrar',
  allHands: 'Todas',
  asSeenBy: 'Como {name}',
  controls: 'Controles de la repetición',
  position: 'Posición en la mano',
  moveOf: 'Jugada {number} de {total}',
  previousTurn: 'Turno anterior',
  previous: 'Jugada anterior',
  play: 'Reproducir',
  pause: 'Pausa',
  next: 'Jugada siguiente',
  nextTurn: 'Turno siguiente',
  nextHand: 'Mano siguiente',
  speed: 'Velocidad: {times}×',
  link: 'Enlace a esta posición',
  byBot: '(jugado por un bot suplente)',
  byClock: '(se acabó el tiempo)',
  openText:
    'Un registro es un archivo con una partida entera. Se descarga desde cualquier hoja de puntuación, en este servidor o en otro.',
  chooseFile: 'Elegir un archivo de registro',
  dropFile: 'o suéltalo aquí',
  linkHint:
    'Hasta que un jugador comparta la partida, el enlace solo se abre para quien puede entrar en la mesa.',
  more: 'Análisis, mesa y enlace',
  findings: 'Qué se ha comprobado',
  checkedMoves: 'Comprobado: todas las jugadas son legales y los puntos salen de ellas.',
  checkedShuffles: 'Comprobado: las mezclas de las manos terminadas salen de los secretos del archivo.',
  uncheckedShuffles:
    'Sin comprobar: las mezclas. El archivo no trae secretos con que comprobarlas, así que las cartas podrían estar preparadas.',
  uncheckedOrigin:
    'Sin comprobar: que esta partida se jugara de verdad, ni por estas personas. Quien escribió el archivo pudo inventarlo todo.',
  'fault.unreadable': 'Este archivo no es el registro de una partida, o está dañado.',
  'fault.where': 'La lectura se detuvo en la línea {line}, columna {column}.',
  'fault.unknown_format':
    'Este registro tiene el formato {format}, que necesita una versión más nueva de Rummy.',
  'fault.impossible_rules': 'Las reglas de este registro no dan una partida jugable.',
  'fault.illegal_step': 'Este registro incumple las reglas en el paso {step}.',
  'fault.unfair':
    'El reparto del paso {step} de este registro no sale de sus secretos. El archivo se ha modificado, o el reparto no fue limpio.',
} satisfies Translation<typeof en>;
