import type { Translation } from '../catalogue';
import type en from './en';

export default {
  game: 'Jeu',
  houseRules: 'Règles maison',
  changes: { zero: 'sans changement', one: '{count} changement', other: '{count} changements' },
  changed: 'Modifié',
  reset: 'Rétablir',
  resetOption: 'Rétablir : {option}',
  'group.game': 'La partie',
  'group.scoring': 'Les points',
  'option.length': 'Durée d’une partie',
  'option.start.scores': 'Points de départ',
  'choice.one_hand': 'Une manche',
  'choice.hands': 'Un nombre de manches',
  'choice.points': 'Jusqu’à un certain score',
  hands: 'Manches',
  points: 'Points',
  keepTitle: 'Garder et partager ces règles',
  keepName: 'Un nom pour ces règles',
  keepExample: 'Les règles de Mamie',
  keep: 'Garder',
  keptToast: 'Gardées dans ce navigateur sous « {name} »',
  keepFailed: 'Ce navigateur ne laisse rien enregistrer. Gardez plutôt le lien.',
  keepNeedsName: 'Donnez d’abord un nom à ces règles.',
  forget: 'Oublier « {name} »',
  forgetVerb: 'Oublier',
  forgetText:
    'Ces règles ne seront plus gardées dans ce navigateur. Les tables et les liens qui les utilisent restent valables.',
  shareLabel: 'Lien vers ces règles',
} satisfies Translation<typeof en>;
