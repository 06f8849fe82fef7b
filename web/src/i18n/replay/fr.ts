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
    'Tant qu’un joueur ne partage pas la partie, le lien ne s’ouvre que pour ceux qui ont accès à la table.',
  more: 'Analyse, table et lien',
  findings: 'Ce qui a été vérifié',
  checkedMoves: 'Vérifié : chaque coup est permis, et les scores découlent des coups.',
  checkedShuffles: 'Vérifié : les mélanges des manches terminées découlent des secrets du fichier.',
  uncheckedShuffles:
    'Non vérifié : les mélanges. Le fichier ne contient aucun secret pour les vérifier ; les cartes ont pu être arrangées.',
  uncheckedOrigin:
    'Non vérifié : que cette partie ait vraiment été jouée, et par ces personnes. L’auteur du fichier a pu tout inventer.',
  'fault.unreadable': 'Ce fichier n’est pas le relevé d’une partie, ou il est endommagé.',
  'fault.where': 'La lecture s’est arrêtée à la ligne {line}, colonne {column}.',
  'fault.unknown_format': 'Ce relevé est au format {format}, qui demande une version plus récente de Rummy.',
  'fault.impossible_rules': 'Les règles de ce relevé ne font pas une partie jouable.',
  'fault.illegal_step': 'Ce relevé enfreint les règles à l’étape {step}.',
  'fault.unfair':
    'La donne à l’étape {step} de ce relevé ne découle pas de ses secrets. Le fichier a été modifié, ou la donne n’était pas honnête.',
} satisfies Translation<typeof en>;
