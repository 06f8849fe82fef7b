import type { Translation } from '../catalogue';
import type en from './en';

export default {
  replay: 'Rediffusion',
  back: 'Retour à la feuille de score',
  otherFile: 'Ouvrir un autre relevé',
  hand: 'Manche',
  eyes: 'Cartes à montrer',
  allHands: 'Tous les jeux',
  asSeenBy: 'Vu par {name}',
  controls: 'Commandes de la rediffusion',
  position: 'Position dans la manche',
  moveOf: 'Coup {number} sur {total}',
  previousTurn: 'Tour précédent',
  previous: 'Coup précédent',
  play: 'Lecture',
  pause: 'Pause',
  next: 'Coup suivant',
  nextTurn: 'Tour suivant',
  nextHand: 'Manche suivante',
  speed: 'Vitesse : {times}×',
  link: 'Lien vers cette position',
  byBot: '(joué par un robot remplaçant)',
  byClock: '(temps écoulé)',
  openText:
    'Un relevé est un fichier qui contient toute une partie. On le télécharge depuis une feuille de score, sur ce serveur ou un autre.',
  chooseFile: 'Choisir un fichier de relevé',
  dropFile: 'ou déposez-le ici',
  linkHint:
    'Il s’ouvre pour ceux qui ont accès à la table. Pour le montrer à d’autres, activez « Partager cette partie » sur la feuille de score.',
} satisfies Translation<typeof en>;
