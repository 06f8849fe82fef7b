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
    'Er öffnet sich für alle, die an den Tisch dürfen. Für andere schalte auf der Punkteliste „Dieses Spiel teilen“ ein.',
} satisfies Translation<typeof en>;
