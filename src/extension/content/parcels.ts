import type { Snapshot } from '../../core/tree/snapshot.ts';
import type { PackedSnapshot, Parcel } from '../../protocol/messages.ts';

/** Chromium caps a message at 64 MiB of JSON, in which one character can take six bytes. */
const PIECE_LENGTH = 10_500_000;

const waiting = new Map<number, string>();
let lastId = 0;

export function pack(text: string): Parcel {
  if (text.length > PIECE_LENGTH) waiting.set(++lastId, text);
  return { id: lastId, length: text.length, head: text.slice(0, PIECE_LENGTH) };
}

export function packSnapshot(snapshot: Snapshot): PackedSnapshot {
  return { ...snapshot, html: pack(snapshot.html) };
}

export function readParcel({ id, from }: { id: number; from: number }): string {
  const text = waiting.get(id);
  if (text === undefined) throw new Error('The page has moved on.');
  if (from + PIECE_LENGTH >= text.length) waiting.delete(id);
  return text.slice(from, from + PIECE_LENGTH);
}

export function dropParcels(): void {
  waiting.clear();
}
