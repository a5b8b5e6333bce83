import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { showControls } from '../core/export/escape.ts';
import { ExitCode } from './exit-code.ts';

const COLOURS = { dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35 } as const;
const CLEAR_LINE = '\r\x1b[K';
const CHUNK_LENGTH = 1 << 16;

export type Colour = keyof typeof COLOURS;

const { stdout } = process;
let isProgressShown = false;

stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has all that it wants, as with `| head`.
  if (error.code === 'EPIPE') process.exit(ExitCode.success);
  complain(`The output cannot be written: ${error.message}`);
  process.exit(ExitCode.failure);
});

const hasColours = stdout.isTTY && stdout.hasColors();

/** Makes a page's text safe for standard output, and colours it if that is a terminal. */
export function paint(text: string, colour?: Colour): string {
  return colour && hasColours ? `\x1b[${COLOURS[colour]}m${showControls(text)}\x1b[0m` : showControls(text);
}

/** Whether standard output is the start of a file, which should then say that it is UTF-8. */
export function isNewFile(): boolean {
  const stats = fstatSync(stdout.fd);
  return stats.isFile() && stats.size === 0;
}

/** Writes to standard output no faster than it is read. The pieces must be safe already. */
export async function print(pieces: Iterable<string>): Promise<void> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    await write(chunk);
    chunk = '';
  }
  if (chunk !== '') await write(chunk);
}

async function write(chunk: string): Promise<void> {
  if (stdout.isTTY) clearProgress();
  if (!stdout.write(chunk)) await once(stdout, 'drain');
}

export function warn(text: string): void {
  clearProgress();
  console.error('%s', showControls(text));
}

export function complain(message: string): void {
  warn(`tagscope: ${message}`);
}

/** One line on standard error that is overwritten, and so is shown only on a terminal. */
export function showProgress(text: string): void {
  isProgressShown = process.stderr.isTTY;
  if (isProgressShown) process.stderr.write(CLEAR_LINE + text);
}

export function clearProgress(): void {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}
