import type { Translation } from '../catalogue';
import type en from './en';

export default {
  game: 'Spiel',
  houseRules: 'Hausregeln',
  changes: { zero: 'wie üblich', one: '{count} Änderung', other: '{count} Änderungen' },
  changed: 'Geändert',
  reset: 'Zurücksetzen',
  resetOption: 'Zurücksetzen: {option}',
  'group.game': 'Das Spiel',
  'group.scoring': 'Wertung',
  'option.length': 'Spiellänge',
  'option.start.scores': 'Startpunkte',
  'choice.one_hand': 'Eine Runde',
  'choice.hands': 'Eine Anzahl Runden',
  'choice.points': 'Bis zu einer Punktzahl',
  hands: 'Runden',
  points: 'Punkte',
  keepTitle: 'Diese Regeln merken und teilen',
  keepName: 'Ein Name dafür',
  keepExample: 'Omas Regeln',
  keep: 'Merken',
  keptToast: 'In diesem Browser als „{name}“ gemerkt',
  keepFailed: 'Dieser Browser lässt nichts speichern. Hebe stattdessen den Link auf.',
  keepNeedsName: 'Gib den Regeln zuerst einen Namen.',
  forget: '„{name}“ vergessen',
  forgetVerb: 'Vergessen',
  forgetText:
    'Diese Regeln bleiben nicht in diesem Browser. Tische und Links, die sie nutzen, funktionieren weiter.',
  shareLabel: 'Link zu diesen Regeln',
} satisfies Translation<typeof en>;
