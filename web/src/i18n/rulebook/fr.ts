import type { Translation } from '../catalogue';
import type en from './en';

export default {
  title: 'Règles : {game}',
  ruling: 'notre décision',
  rulingNote: 'signale une décision de notre part, là où les règles publiées sont muettes ou floues.',
  house: 'Règle maison',
  'head.aim': 'Le but',
  'head.deal': 'La donne',
  'head.turn': 'Un tour',
  'head.melds': 'Groupes et suites',
  'head.contracts': 'Les contrats',
  'head.table': 'Jouer sur la table',
  'head.buying': 'L’achat : « Je peux ? »',
  'head.end': 'La fin d’une manche',
  'head.winning': 'La victoire',
  'aim.individual':
    'Soyez le premier à finir une liste de contrats : des groupes et des suites à poser d’un seul coup.',
  'aim.together':
    'À chaque manche, posez le contrat de groupes et de suites, puis videz votre main. Les points sont des pénalités.',
  'aim.classic':
    'Videz votre main le premier, en posant des groupes et des suites. Les points sont des pénalités.',
  'decks.contracts':
    'On joue avec deux paquets jusqu’à cinq joueurs, trois à six ou sept, et quatre à huit ou neuf.',
  'decks.grow': 'On ajoute des paquets si la donne devait prendre plus des deux tiers des cartes.',
  'decks.classic': 'On joue à trois ou quatre, avec deux paquets.',
  'decks.two': 'On peut aussi jouer à deux.',
  jokers: {
    zero: 'Il n’y a pas de joker.',
    one: 'Chaque paquet compte un joker.',
    other: 'Chaque paquet compte {count} jokers.',
  },
  dealer: 'Le hasard désigne le premier donneur ; ensuite, chacun donne à son tour.',
  handSize: 'Chacun reçoit {size} cartes.',
  handSizes: 'Chacun reçoit le nombre de cartes indiqué à côté du contrat.',
  upcard: 'Une carte est retournée pour ouvrir la défausse, même un joker.',
  'direction.clockwise': 'Le joueur à gauche du donneur commence, et l’on tourne dans le sens horaire.',
  'direction.counterclockwise':
    'Le joueur à gauche du donneur commence, et l’on tourne dans le sens antihoraire.',
  turn: 'Prenez une carte, dans la pioche ou sur la défausse. Jouez sur la table si vous le pouvez et le voulez. Puis défaussez une carte.',
  wildDiscards: 'Les jokers se défaussent et se ramassent comme toute autre carte.',
  'discard_taken.allowed': 'Vous pouvez rejeter la carte que vous venez de prendre sur la défausse.',
  'discard_taken.forbidden': 'Vous ne pouvez pas rejeter la carte que vous venez de prendre sur la défausse.',
  takenTwin: 'Vous pouvez la jouer sur la table, et si vous aviez déjà la même, défausser l’une des deux.',
  'undo.allowed':
    'Avant de défausser, vous pouvez annuler les coups de ce tour, jusqu’à 20 fois. La carte piochée reste.',
  'undo.forbidden': 'Carte posée, carte jouée : on n’annule pas.',
  reshuffle: 'Quand la pioche est vide, on en refait une en battant la défausse, sauf sa carte du dessus.',
  'set.contracts': 'Un groupe réunit au moins trois cartes de même valeur, de n’importe quelles couleurs.',
  'set.classic':
    'Un groupe réunit trois ou quatre cartes de même valeur, jokers compris, sans couleur en double.',
  run: 'Une suite réunit au moins {length} cartes consécutives de même couleur.',
  ace: 'L’as se place avant le 2 ou après le roi, jamais entre les deux. Une suite peut avoir un as à chaque bout.',
  wildJokers: 'Un joker peut remplacer n’importe quelle carte.',
  'twos.wild': 'Tout 2 sert de joker, même à la place d’un vrai 2 : il n’y a donc pas de groupe de 2.',
  'twos.natural_in_place': 'Un 2 sert de joker, sauf à sa propre place dans une suite de sa couleur.',
  'twos.natural': 'Les 2 sont des cartes ordinaires.',
  'wilds_in_meld.one_natural': 'Tout groupe ou suite doit contenir au moins une carte naturelle.',
  'wilds_in_meld.at_most_half': 'Un groupe ou une suite compte au plus une moitié de jokers.',
  'wilds_in_meld.at_most_one': 'Un groupe ou une suite ne peut contenir qu’un joker.',
  'adjacent_wilds.forbidden': 'Dans une suite, deux jokers ne peuvent pas se toucher.',
  'adjacent_wilds.allowed': 'Dans une suite, les jokers peuvent se toucher.',
  fixed:
    'Une fois posé dans une suite, un joker remplace une carte précise, et rien ne se coupe, ne se réunit ni ne se déplace.',
  cards: { one: '{count} carte', other: '{count} cartes' },
  goDown: 'Votre première pose d’une manche est votre contrat entier, d’un seul coup.',
  'meld_length.at_least': 'Ses groupes et suites peuvent être plus longs que demandé.',
  'meld_length.exact': 'Groupes et suites doivent avoir exactement la longueur demandée.',
  sharing: 'Deux groupes peuvent être de même valeur, et deux suites de même couleur.',
  'progress.individual':
    'Qui a posé passe à son contrat suivant à la manche d’après. Les autres retentent le leur.',
  'progress.together': 'Tout le monde passe au contrat suivant après chaque manche, qu’il ait posé ou non.',
  'layOff.contracts':
    'Une fois votre contrat posé, vous pouvez compléter les groupes et prolonger les suites de tous les joueurs.',
  'layOff.classic':
    'Posez autant de groupes et de suites que vous voulez. Vous pouvez aussi compléter les groupes et prolonger les suites de tous les joueurs.',
  'lay_off_when_going_down.allowed': 'Vous pouvez compléter dès le tour où vous posez.',
  'lay_off_when_going_down.forbidden': 'Vous ne pouvez compléter qu’à partir du tour qui suit votre pose.',
  'further_melds.forbidden':
    'Après votre contrat, vous ne posez plus de nouveau groupe ni de suite dans la manche.',
  'further_melds.allowed': 'Après votre contrat, vous pouvez poser d’autres groupes et suites.',
  'swap_takes.jokers':
    'Une fois votre contrat posé, vous pouvez prendre un joker (pas un 2) chez un autre joueur, contre la carte qu’il remplace.',
  'swap_takes.any_wild':
    'Une fois votre contrat posé, vous pouvez prendre toute carte servant de joker chez un autre joueur, contre la carte qu’elle remplace.',
  'swap_takes.nothing': 'Les jokers posés ne peuvent pas être échangés.',
  'swap_takes.classic':
    'Vous pouvez prendre un joker dans tout groupe ou suite, même les vôtres, contre la carte qu’il remplace.',
  swapSet: 'Dans un groupe, toute carte naturelle qui convient fait l’affaire.',
  swapTwo: 'Un joker à la place d’un 2 s’échange contre le 2 de cette couleur.',
  'freed_wild.to_hand': 'Le joker ainsi pris rejoint votre main.',
  'freed_wild.replayed':
    'Le joker ainsi pris doit être reposé aussitôt, dans un autre groupe ou une autre suite.',
  opening: {
    zero: 'Votre première pose n’a pas de valeur minimale.',
    one: 'Votre première pose doit valoir {count} point en tout.',
    other:
      'Votre première pose doit valoir {count} points en tout. Un joker vaut la carte qu’il remplace, et un as bas vaut 1.',
  },
  'lay_off_before_meld.allowed': 'Vous pouvez compléter et échanger avant d’avoir posé vous-même.',
  'lay_off_before_meld.forbidden': 'Vous ne pouvez compléter et échanger qu’après avoir posé vous-même.',
  'buy.off': 'Personne ne peut acheter une défausse hors de son tour.',
  'buy.limited': {
    one: 'Vous pouvez acheter une défausse hors de votre tour une fois par manche.',
    other: 'Vous pouvez acheter une défausse hors de votre tour {count} fois par manche.',
  },
  'buy.unlimited': 'Vous pouvez acheter des défausses hors de votre tour autant que vous voulez.',
  buyHow:
    'Quand le joueur dont c’est le tour laisse la défausse, les autres ont quelques secondes pour la demander. Le prix : une carte de la pioche en plus.',
  buyWho:
    'On n’achète ni sa propre défausse, ni après avoir posé. Si plusieurs la demandent, elle va à celui qui joue le plus tôt, pas au plus rapide.',
  buyDry:
    'L’achat demande trois joueurs. Si les deux piles sont épuisées, la manche s’arrête sans que personne ait fini.',
  'final_discard.required': 'Vous terminez la manche en défaussant votre dernière carte.',
  'final_discard.optional': 'Vous terminez la manche en posant ou en défaussant votre dernière carte.',
  keepOne: 'Il faut donc toujours garder une carte à défausser.',
  blocked: 'Après 150 tours sans rien de posé, la manche s’arrête et se compte en l’état.',
  deadEnd: 'Il en va de même dès que tous ont posé et qu’aucune carte restante ne va nulle part.',
  values: 'Les cartes restées en main comptent contre vous :',
  faceValue: 'leur valeur',
  'no_meld_penalty.replaces':
    'Si vous n’avez rien posé à vous et n’avez pas fini, vous marquez 100 à la place.',
  'no_meld_penalty.adds':
    'Si vous n’avez rien posé à vous et n’avez pas fini, vous marquez 100 en plus de vos cartes.',
  'win.own': 'La partie s’achève avec la manche où quelqu’un pose le contrat {last}.',
  'win.places': 'Celui qui a réussi le plus de contrats gagne ; à égalité, celui qui a le moins de points.',
  'win.together': 'La partie s’achève avec la manche du dernier contrat, et le plus petit total gagne.',
  'win.hands': {
    one: 'Une partie dure une manche. Qui finit gagne, et les autres suivent du plus petit total au plus grand.',
    other: 'Une partie dure {count} manches, et le plus petit total gagne.',
  },
  'win.points': 'La partie dure jusqu’à ce qu’un joueur ait {points} points ; le plus petit total gagne.',
  ties: 'Les joueurs à égalité partagent la même place.',
  ownContracts: { one: 'Il y a un contrat :', other: 'Il y a {count} contrats :' },
  'preset.twelve_step': 'Rami en 12 étapes',
  'preset.classic': 'Rami classique',
  'preset.short_twelve_step': '12 étapes, version courte',
  'preset.contract_rummy': 'Rami à contrats',
  'preset.shanghai': 'Shanghai',
  'about.twelve_step': 'Une course en douze contrats. Une ou deux soirées.',
  'about.classic': 'Groupes et suites, le premier à finir gagne. Une seule manche.',
  'about.short_twelve_step': 'Seulement les six premiers contrats.',
  'about.contract_rummy': 'Sept manches, avec achats. À trois ou plus.',
  'about.shanghai': 'Dix manches, trois achats par manche. À trois ou plus.',
  withHouseRules: '{game} avec règles maison',
  standard: 'Les règles standard, sans changement.',
  differs: 'Différences avec la règle standard ({game}) :',
  readAll: 'Lire les règles',
  howToPlay: 'Comment jouer',
  game: 'Jeu',
  playThis: 'Créer une table pour ce jeu',
} satisfies Translation<typeof en>;
