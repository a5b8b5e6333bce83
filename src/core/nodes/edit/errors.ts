import { TagscopeError } from '../../errors.ts';

export type EditErrorCode = 'invalid-name' | 'unwritable-text' | 'invalid-place' | 'unwritable-tree';

/** An edit that no markup could express. Except for `unwritable-tree`, it is thrown before anything changes. */
export class EditError extends TagscopeError<EditErrorCode> {
  override readonly name: string = 'EditError';
}

export function checkWritable(text: string): void {
  if (text.includes('\0')) throw new EditError('unwritable-text', 'HTML has no way to write a NUL character.');
}

export function checkAttributeName(name: string): void {
  if (!/^[^\0\t\n\f\r />=]+$/.test(name)) {
    throw new EditError('invalid-name', `${JSON.stringify(name)} cannot be written as the name of an attribute.`);
  }
}
