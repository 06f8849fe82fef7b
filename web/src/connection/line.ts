import type { Ack, Command, ServerMessage } from '../generated/protocol';

/** The socket closed before an answer came, so the outcome is unknown, or was not open at all. */
const OFFLINE = { type: 'refused', code: 'offline', message: 'The connection is lost.' } as const;

export type Refusal = Extract<ServerMessage, { type: 'refused' }> | typeof OFFLINE;
export type Answer = ({ type: 'ack' } & Ack) | Refusal;

interface Owner {
  heard(message: ServerMessage): void;
  /** `opened` is false if the server never took the socket. */
  dropped(opened: boolean): void;
}

/** A quiet line is pinged after this long. */
const QUIET_MS = 10_000;
/** A line that owes an answer, and says nothing for this long, is dead. */
const PATIENCE_MS = 8_000;
/** The same after waking, when a phone has often lost its sockets without a word. */
const WAKING_PATIENCE_MS = 2_500;

/** One socket, from opening until it closes or falls silent. Every command gets exactly one answer. */
export class Line {
  readonly #socket: WebSocket;
  readonly #owner: Owner;
  readonly #waiting = new Map<string, (answer: Answer) => void>();
  #sent = 0;
  #opened = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(address: string, owner: Owner) {
    this.#owner = owner;
    this.#socket = new WebSocket(address);
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = () => this.drop();
    this.#expect(PATIENCE_MS);
  }

  send(command: Command): Promise<Answer> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = String(++this.#sent);
    this.#socket.send(JSON.stringify({ ...command, id }));
    if (!this.#waiting.size) this.#expect(PATIENCE_MS);
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Finds out quickly whether the line is still alive. */
  probe(): void {
    if (!this.#opened) return;
    void this.send({ type: 'ping' });
    this.#expect(WAKING_PATIENCE_MS);
  }

  /** Closes without waiting for the other end, which may be gone, and tells the owner. */
  drop(): void {
    if (!this.#socket.onclose) return;
    this.close();
    this.#owner.dropped(this.#opened);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    for (const resolve of this.#waiting.values()) resolve(OFFLINE);
    this.#waiting.clear();
  }

  #hear(message: ServerMessage): void {
    this.#opened = true;
    if ((message.type === 'ack' || message.type === 'refused') && message.id !== null) {
      this.#waiting.get(message.id)?.(message);
      this.#waiting.delete(message.id);
    }
    if (this.#waiting.size) this.#expect(PATIENCE_MS);
    else
      this.#after(QUIET_MS, () =>
        this.#socket.readyState === WebSocket.OPEN ? this.send({ type: 'ping' }) : this.drop(),
      );
    this.#owner.heard(message);
  }

  #expect(ms: number): void {
    this.#after(ms, () => this.drop());
  }

  #after(ms: number, act: () => unknown): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
