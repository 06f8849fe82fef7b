import type { Ack, Command, ServerMessage } from '../generated/protocol';

/** The socket closed before an answer came, so the outcome is unknown, or was not open at all. */
const OFFLINE = { type: 'refused', code: 'offline', message: 'The connection is lost.' } as const;

export type Refusal = Extract<ServerMessage, { type: 'refused' }> | typeof OFFLINE;
export type Answer = ({ type: 'ack' } & Ack) | Refusal;

interface Listener {
  received(message: ServerMessage): void;
  /** `opened` is false if the server never took the socket. */
  dropped(opened: boolean): void;
}

/** A quiet socket is pinged after this long. */
const QUIET_MS = 10_000;
/** A socket that owes an answer, and says nothing for this long, is dead. */
const TIMEOUT_MS = 8_000;
/** The same after waking, when a phone has often lost its sockets without a word. */
const WAKING_TIMEOUT_MS = 2_500;

/** One socket, from opening until it closes or falls silent. Every command gets exactly one answer. */
export class TableSocket {
  readonly #socket: WebSocket;
  readonly #listener: Listener;
  readonly #waiting = new Map<string, (answer: Answer) => void>();
  #sent = 0;
  #opened = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(address: string, listener: Listener) {
    this.#listener = listener;
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.drop();
    this.#dropAfter(TIMEOUT_MS);
  }

  send(command: Command): Promise<Answer> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = String(++this.#sent);
    this.#socket.send(JSON.stringify({ ...command, id }));
    if (!this.#waiting.size) this.#dropAfter(TIMEOUT_MS);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Finds out quickly whether the socket is still alive. */
  probe(): void {
    if (!this.#opened) return;
    void this.send({ type: 'ping' });
    this.#dropAfter(WAKING_TIMEOUT_MS);
  }

  /** Closes without waiting for the other end, which may be gone, and tells the listener. */
  drop(): void {
    if (!this.#socket.onclose) return;
    this.close();
    this.#listener.dropped(this.#opened);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
  }

  #receive(message: ServerMessage): void {
    this.#opened = true;
    if ((message.type === 'ack' || message.type === 'refused') && message.id !== null) {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
    if (this.#waiting.size) this.#dropAfter(TIMEOUT_MS);
    else
      this.#after(QUIET_MS, () =>
        this.#socket.readyState === WebSocket.OPEN ? this.send({ type: 'ping' }) : this.drop(),
      );
    this.#listener.received(message);
  }

  #dropAfter(ms: number): void {
    this.#after(ms, () => this.drop());
  }

  #after(ms: number, act: () => unknown): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
