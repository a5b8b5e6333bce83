import { TagscopeError } from '../core/errors.ts';
import type { Handlers, Message } from './messages.ts';

/** A failure travels as a value, because browsers keep only the message of an error that crosses between contexts. */
export type Outcome = { value?: unknown } | { error: string; code: string };

export async function dispatch<Calls>(handlers: Handlers<Calls>, { call, request }: Message<Calls>): Promise<Outcome> {
  try {
    return { value: await handlers[call](request) };
  } catch (error) {
    return { error: (error as Error).message, code: error instanceof TagscopeError ? error.code : 'no-answer' };
  }
}

export function unwrap(outcome: Outcome | undefined): unknown {
  if (!outcome) throw new TagscopeError('no-answer', 'The page did not answer.');
  if ('error' in outcome) throw new TagscopeError(outcome.code, outcome.error);
  return outcome.value;
}
