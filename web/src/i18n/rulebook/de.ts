import type { Translation } from '../catalogue';
import type en from './en';

export default {
  title: 'Regeln: {game}',
  ruling: 'unsere Festlegung',
  rulingNote:
    'kennzeichnet eine Festlegung von uns, wo die veröffentlichten Regeln schweigen oder unklar sind.',
  house: 'Hausregel',
  'head.aim': 'Das Ziel',
  'head.deal': 'Das Geben',
  'head.turn': 'Ein Zug',
  'head.melds': 'Sätze und Folgen',
  'head.contracts': 'Die Aufgaben',
  'head.table': 'Auslegen und Anlegen',
  'head.buying': 'Kaufen: „Darf ich?“',
  'head.end': 'Das Ende einer Runde',
  'head.winning': 'Der Sieg',
  'aim.individual':
    'Erfülle als Erster eine Liste von Aufgaben: Sätze und Folgen, die du auf einmal auslegen musst.',
  'aim.together':
    'Lege in jeder Runde die Aufgabe aus Sätzen und Folgen aus und werde deine Karten los. Punkte sind schlecht.',
  'aim.classic':
    'Werde als Erster alle Karten los, indem du Sätze und Folgen auslegst. Punkte sind schlecht.',
  'decks.contracts':
    'Bis zu fünf Spieler nehmen zwei Kartendecks, sechs oder sieben drei, acht oder neun vier.',
  'decks.grow': 'Bräuchte das Geben mehr als zwei Drittel der Karten, kommen weitere Decks hinzu.',
  'decks.classic': 'Drei oder vier Spieler nehmen zwei Kartendecks.',
  'decks.two': 'Es geht auch zu zweit.',
  jokers: {
    zero: 'Es gibt keine Joker.',
    one: 'Jedes Kartendeck hat einen Joker.',
    other: 'Jedes Kartendeck hat {count} Joker.',
  },
  dealer: 'Das Los bestimmt den ersten Geber; danach wird reihum gegeben.',
  handSize: 'Jeder bekommt {size} Karten.',
  handSizes: 'Jeder bekommt so viele Karten, wie neben der Aufgabe steht.',
  upcard: 'Eine Karte wird als Ablage aufgedeckt, auch wenn sie wild ist.',
  'direction.clockwise': 'Der Spieler links vom Geber beginnt, dann geht es im Uhrzeigersinn weiter.',
  'direction.counterclockwise':
    'Der Spieler links vom Geber beginnt, dann geht es gegen den Uhrzeigersinn weiter.',
  turn: 'Nimm eine Karte vom Stapel oder die oberste der Ablage. Lege aus, wenn du kannst und willst. Wirf dann eine Karte ab.',
  wildDiscards: 'Wilde Karten lassen sich abwerfen und aufnehmen wie alle anderen.',
  'discard_taken.allowed': 'Du darfst die eben von der Ablage genommene Karte wieder abwerfen.',
  'discard_taken.forbidden': 'Du darfst die eben von der Ablage genommene Karte nicht wieder abwerfen.',
  takenTwin:
    'Auslegen darfst du sie, und hattest du die gleiche Karte schon, darfst du eine der beiden abwerfen.',
  'undo.allowed':
    'Bis zum Abwerfen kannst du Auslagen dieses Zugs zurücknehmen, bis zu 20-mal. Das Ziehen bleibt.',
  'undo.forbidden': 'Was liegt, das liegt: Es gibt kein Zurück.',
  reshuffle: 'Ist der Stapel leer, wird die Ablage bis auf die oberste Karte zu einem neuen gemischt.',
  'set.contracts': 'Ein Satz sind mindestens drei Karten gleichen Werts in beliebigen Farben.',
  'set.classic': 'Ein Satz sind drei oder vier Karten gleichen Werts, Joker mitgezählt, ohne doppelte Farbe.',
  run: 'Eine Folge sind mindestens {length} aufeinanderfolgende Karten einer Farbe.',
  ace: 'Das Ass steht vor der 2 oder nach dem König, nie dazwischen. Eine Folge kann an beiden Enden ein Ass haben.',
  wildJokers: 'Ein Joker ist wild: Er kann jede Karte vertreten.',
  'twos.wild': 'Jede 2 ist wild, auch am Platz einer echten 2; einen Satz aus Zweien gibt es also nicht.',
  'twos.natural_in_place': 'Eine 2 ist wild, außer an ihrem eigenen Platz in einer Folge ihrer Farbe.',
  'twos.natural': 'Zweien sind gewöhnliche Karten.',
  'wilds_in_meld.one_natural': 'Jeder Satz und jede Folge braucht mindestens eine Karte, die nicht wild ist.',
  'wilds_in_meld.at_most_half': 'Höchstens die Hälfte eines Satzes oder einer Folge darf wild sein.',
  'wilds_in_meld.at_most_one': 'Ein Satz oder eine Folge darf nur eine wilde Karte enthalten.',
  'adjacent_wilds.forbidden': 'In einer Folge dürfen zwei wilde Karten nicht nebeneinanderliegen.',
  'adjacent_wilds.allowed': 'In einer Folge dürfen wilde Karten nebeneinanderliegen.',
  fixed:
    'Auf dem Tisch vertritt eine wilde Karte in einer Folge eine bestimmte Karte, und nichts wird geteilt, verbunden oder umgelegt.',
  cards: { one: '{count} Karte', other: '{count} Karten' },
  goDown: 'Als Erstes legst du in einer Runde deine ganze Aufgabe auf einmal aus. Dann bist du draußen.',
  'meld_length.at_least': 'Ihre Sätze und Folgen dürfen länger sein als verlangt.',
  'meld_length.exact': 'Sätze und Folgen müssen genau so lang sein wie verlangt.',
  sharing: 'Zwei Sätze dürfen denselben Wert haben, zwei Folgen dieselbe Farbe.',
  'progress.individual':
    'Wer ausgelegt hat, spielt in der nächsten Runde die nächste Aufgabe. Die anderen versuchen ihre noch einmal.',
  'progress.together':
    'Nach jeder Runde rücken alle zur nächsten Aufgabe vor, ob sie ausgelegt haben oder nicht.',
  'layOff.contracts':
    'Hast du ausgelegt, darfst du anlegen: passende Karten an jeden Satz und an beide Enden jeder Folge.',
  'layOff.classic':
    'Lege so viele Sätze und Folgen aus, wie du willst. Du darfst auch anlegen: passende Karten an jeden Satz und an beide Enden jeder Folge.',
  'lay_off_when_going_down.allowed': 'Du darfst schon in dem Zug anlegen, in dem du auslegst.',
  'lay_off_when_going_down.forbidden': 'Anlegen darfst du erst im Zug nach dem Auslegen.',
  'further_melds.forbidden':
    'Nach deiner Aufgabe legst du in dieser Runde keine neuen Sätze oder Folgen aus.',
  'further_melds.allowed': 'Nach deiner Aufgabe darfst du weitere Sätze und Folgen auslegen.',
  'swap_takes.jokers':
    'Hast du ausgelegt, darfst du bei anderen einen Joker (aber keine 2) gegen die Karte tauschen, die er vertritt.',
  'swap_takes.any_wild':
    'Hast du ausgelegt, darfst du bei anderen jede wilde Karte gegen die Karte tauschen, die sie vertritt.',
  'swap_takes.nothing': 'Wilde Karten auf dem Tisch lassen sich nicht austauschen.',
  'swap_takes.classic':
    'Du darfst einen Joker aus jeder Auslage, auch deiner eigenen, gegen die Karte tauschen, die er vertritt.',
  swapSet: 'In einem Satz genügt jede passende echte Karte.',
  swapTwo: 'Ein Joker am Platz einer 2 wird gegen die 2 dieser Farbe getauscht.',
  'freed_wild.to_hand': 'Eine ausgetauschte wilde Karte nimmst du auf die Hand.',
  'freed_wild.replayed':
    'Eine ausgetauschte wilde Karte muss sofort wieder auf den Tisch, in einen anderen Satz oder eine andere Folge.',
  opening: {
    zero: 'Deine erste Auslage braucht keinen Mindestwert.',
    one: 'Deine erste Auslage muss zusammen {count} Punkt wert sein.',
    other:
      'Deine erste Auslage muss zusammen {count} Punkte wert sein. Ein Joker zählt wie die Karte, die er vertritt, ein niedriges Ass 1.',
  },
  'lay_off_before_meld.allowed': 'Du darfst anlegen und tauschen, bevor du selbst ausgelegt hast.',
  'lay_off_before_meld.forbidden': 'Anlegen und tauschen darfst du erst, wenn du selbst ausgelegt hast.',
  'buy.off': 'Niemand darf außer der Reihe eine abgeworfene Karte kaufen.',
  'buy.limited': {
    one: 'Du darfst einmal pro Runde außer der Reihe eine abgeworfene Karte kaufen.',
    other: 'Du darfst {count}-mal pro Runde außer der Reihe eine abgeworfene Karte kaufen.',
  },
  'buy.unlimited': 'Du darfst abgeworfene Karten außer der Reihe kaufen, so oft du willst.',
  buyHow:
    'Lässt der Spieler am Zug die Ablage liegen, haben die anderen ein paar Sekunden, um danach zu fragen. Der Preis ist eine Karte vom Stapel dazu.',
  buyWho:
    'Die eigene Karte kannst du nicht kaufen, und nach dem Auslegen keine mehr. Fragen mehrere, bekommt sie, wer zuerst an die Reihe kommt, nicht der Schnellste.',
  buyDry:
    'Kaufen braucht drei Spieler. Sind beide Stapel aufgebraucht, endet die Runde, ohne dass jemand fertig ist.',
  'final_discard.required': 'Du beendest die Runde, indem du deine letzte Karte abwirfst.',
  'final_discard.optional': 'Du beendest die Runde, indem du deine letzte Karte auslegst oder abwirfst.',
  keepOne: 'Du musst also immer eine Karte zum Abwerfen behalten.',
  blocked:
    'Nach 150 Zügen, in denen nichts auf den Tisch kommt, wird die Runde abgebrochen und gewertet, wie sie steht.',
  deadEnd: 'Ebenso, sobald alle ausgelegt haben und keine übrige Karte mehr irgendwo passt.',
  values: 'Die Karten, die du noch auf der Hand hast, zählen gegen dich:',
  faceValue: 'ihre Augenzahl',
  'no_meld_penalty.replaces':
    'Hast du nichts selbst ausgelegt und bist nicht fertig, bekommst du stattdessen 100 Punkte.',
  'no_meld_penalty.adds':
    'Hast du nichts selbst ausgelegt und bist nicht fertig, bekommst du 100 Punkte zusätzlich zu deinen Karten.',
  'win.own': 'Das Spiel endet mit der Runde, in der jemand Aufgabe {last} auslegt.',
  'win.places': 'Es gewinnt, wer die meisten Aufgaben erfüllt hat; bei Gleichstand, wer weniger Punkte hat.',
  'win.together': 'Das Spiel endet mit der Runde der letzten Aufgabe, und die wenigsten Punkte gewinnen.',
  'win.hands': {
    one: 'Ein Spiel ist eine einzige Runde. Wer fertig wird, gewinnt; die anderen folgen nach den wenigsten Punkten.',
    other: 'Ein Spiel dauert {count} Runden, und die wenigsten Punkte gewinnen.',
  },
  'win.points': 'Gespielt wird, bis jemand {points} Punkte hat; dann gewinnen die wenigsten Punkte.',
  ties: 'Wer gleichauf liegt, teilt sich den Platz.',
  ownContracts: { one: 'Es gibt eine Aufgabe:', other: 'Es gibt {count} Aufgaben:' },
  'preset.twelve_step': '12-Stufen-Rommé',
  'preset.classic': 'Klassisches Rommé',
  'preset.short_twelve_step': '12 Stufen, kurz',
  'preset.contract_rummy': 'Kontrakt-Rommé',
  'preset.shanghai': 'Shanghai',
  'about.twelve_step': 'Ein Rennen durch zwölf Aufgaben. Ein, zwei Abende.',
  'about.classic': 'Sätze und Folgen, wer zuerst fertig ist, gewinnt. Eine Runde.',
  'about.short_twelve_step': 'Nur die ersten sechs Aufgaben.',
  'about.contract_rummy': 'Sieben Runden mit Kaufen. Ab drei Spielern.',
  'about.shanghai': 'Zehn Runden mit je drei Käufen. Ab drei Spielern.',
  withHouseRules: '{game} mit Hausregeln',
  standard: 'Die Standardregeln, unverändert.',
  differs: 'Anders als im Standardspiel ({game}):',
  readAll: 'Regeln lesen',
  howToPlay: 'So wird gespielt',
  game: 'Spiel',
  playThis: 'Tisch für dieses Spiel eröffnen',
} satisfies Translation<typeof en>;
