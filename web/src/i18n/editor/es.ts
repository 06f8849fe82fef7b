import type { Translation } from '../catalogue';
import type en from './en';

export default {
  game: 'Juego',
  houseRules: 'Reglas de la casa',
  changes: { zero: 'sin cambios', one: '{count} cambio', other: '{count} cambios' },
  changed: 'Cambiado',
  reset: 'Restablecer',
  resetOption: 'Restablecer: {option}',
  'group.game': 'La partida',
  'group.scoring': 'La puntuación',
  'option.length': 'Duración de la partida',
  'option.start.scores': 'Puntos iniciales',
  'choice.one_hand': 'Una mano',
  'choice.hands': 'Un número de manos',
  'choice.points': 'Hasta llegar a una puntuación',
  hands: 'Manos',
  points: 'Puntos',
  keepTitle: 'Guardar y compartir estas reglas',
  keepName: 'Un nombre para ellas',
  keepExample: 'Las reglas de la abuela',
  keep: 'Guardar',
  keptToast: 'Guardadas en este navegador como «{name}»',
  keepFailed: 'Este navegador no deja guardar nada. Guarda el enlace.',
  keepNeedsName: 'Primero ponles un nombre.',
  forget: 'Olvidar «{name}»',
  forgetVerb: 'Olvidar',
  forgetText:
    'Estas reglas dejarán de guardarse en este navegador. Las mesas y enlaces que las usan siguen funcionando.',
  shareLabel: 'Enlace a estas reglas',
} satisfies Translation<typeof en>;
