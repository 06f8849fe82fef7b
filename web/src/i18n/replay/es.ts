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
    'Se abre para quienes pueden entrar en la mesa. Para enseñarlo a otros, activa «Compartir esta partida» en la hoja de puntuación.',
} satisfies Translation<typeof en>;
