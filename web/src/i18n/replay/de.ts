import type { Translation } from '../catalogue';
import type en from './en';

export default {
  replay: 'Wiederholung',
  back: 'Zurück zur Punkteliste',
  otherFile: 'Anderes Protokoll öffnen',
  hand: 'Runde',
  eyes: 'Wessen Karten zeigen',
  allHands: 'Alle Karten',
  asSeenBy: 'Als {name}',
  controls: 'Steuerung der Wiederholung',
  position: 'Stelle in der Runde',
  moveOf: 'Schritt {number} von {total}',
  previousTurn: 'Voriger Zug',
  previous: 'Schritt zurück',
  play: 'Abspielen',
  pause: 'Anhalten',
  next: 'Schritt vor',
  nextTurn: 'Nächster Zug',
  nextHand: 'Nächste Runde',
  speed: 'Tempo: {times}×',
  link: 'Link zu dieser Stelle',
  byBot: '(von einem Ersatz-Bot gespielt)',
  byClock: '(Zeit abgelaufen)',
  openText:
    'Ein Protokoll ist eine Datei mit einem ganzen Spiel. Du bekommst es auf jeder Punkteliste, auf diesem oder einem anderen Server.',
  chooseFile: 'Protokolldatei wählen',
  dropFile: 'oder hier ablegen',
  linkHint:
    'Solange kein Spieler das Spiel teilt, öffnet sich der Link nur für die, die an den Tisch dürfen.',
  more: 'Analyse, Tisch und Link',
  findings: 'Was geprüft wurde',
  checkedMoves: 'Geprüft: Jeder Zug ist erlaubt, und die Punkte ergeben sich aus den Zügen.',
  checkedShuffles: 'Geprüft: Das Mischen der beendeten Runden folgt aus den Geheimnissen in der Datei.',
  uncheckedShuffles:
    'Nicht geprüft: das Mischen. Die Datei enthält dafür keine Geheimnisse, die Karten könnten also gelegt worden sein.',
  uncheckedOrigin:
    'Nicht geprüft: ob dieses Spiel wirklich gespielt wurde, und von diesen Leuten. Wer die Datei geschrieben hat, könnte alles erfunden haben.',
  'fault.unreadable': 'Diese Datei ist kein Spielprotokoll, oder sie ist beschädigt.',
  'fault.where': 'Das Lesen brach in Zeile {line}, Spalte {column} ab.',
  'fault.unknown_format':
    'Dieses Protokoll hat das Format {format} und braucht eine neuere Version von Rummy.',
  'fault.impossible_rules': 'Die Regeln in diesem Protokoll ergeben kein spielbares Spiel.',
  'fault.illegal_step': 'Dieses Protokoll verstößt bei Schritt {step} gegen die Regeln.',
  'fault.unfair':
    'Das Geben bei Schritt {step} dieses Protokolls folgt nicht aus seinen Geheimnissen. Die Datei wurde verändert, oder es wurde nicht fair gegeben.',
} satisfies Translation<typeof en>;
