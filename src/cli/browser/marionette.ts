import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { BrowserError } from './driver.ts';

type Reply = [type: 1, id: number, error: { message: string } | null, result: { value?: unknown } | null];

/** A client for Firefox's remote protocol. Each message is `length:JSON`. */
export class Marionette {
  readonly #socket: Socket;
  readonly #pending = new Map<number, { resolve: (value: unknown) => void; reject: (error: Error) => void }>();
  #received = Buffer.alloc(0);
  #lastId = 0;

  static async connect(port: number): Promise<Marionette> {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true });
    await once(socket, 'connect');
    return new Marionette(socket);
  }

  private constructor(socket: Socket) {
    this.#socket = socket;
    socket.on('data', (chunk) => this.#receive(chunk));
    // An error is followed by 'close', which fails whatever is pending.
    socket.on('error', () => {});
    socket.on('close', () => {
      for (const { reject } of this.#pending.values()) reject(new BrowserError('Firefox has closed.'));
    });
  }

  send(command: string, parameters: object = {}): Promise<unknown> {
    if (this.#socket.closed) return Promise.reject(new BrowserError('Firefox has closed.'));
    const id = ++this.#lastId;
    const json = JSON.stringify([0, id, command, parameters]);
    this.#socket.write(`${Buffer.byteLength(json)}:${json}`);
    return new Promise((resolve, reject) => this.#pending.set(id, { resolve, reject }));
  }

  #receive(chunk: Buffer): void {
    this.#received = Buffer.concat([this.#received, chunk]);
    for (let colon = this.#received.indexOf(':'); colon !== -1; colon = this.#received.indexOf(':')) {
      const end = colon + 1 + Number(this.#received.toString('ascii', 0, colon));
      if (this.#received.length < end) return;
      const message: unknown = JSON.parse(this.#received.toString('utf8', colon + 1, end));
      this.#received = this.#received.subarray(end);
      // The greeting is the only message that is not an array.
      if (Array.isArray(message)) this.#settle(message as Reply);
    }
  }

  #settle([, id, error, result]: Reply): void {
    const call = this.#pending.get(id);
    this.#pending.delete(id);
    if (error) call?.reject(new BrowserError(`Firefox: ${error.message}`));
    else call?.resolve(result?.value);
  }
}
