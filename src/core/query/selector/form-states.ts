// The states that form controls have as soon as they are parsed: html.spec.whatwg.org/#pseudo-classes

import type { Document } from '../../nodes/document.ts';
import { findTags } from '../../nodes/find-tags.ts';
import type { Tag } from '../../nodes/tag.ts';
import { hasAttributeNamed, isHtmlElement, parentElement, previousElement } from '../elements.ts';
import { oncePerStartTag, perDocument } from '../memo.ts';
import { inherited, nearest, remembered, someAlong, type Test } from '../relations.ts';

const CAN_BE_DISABLED = new Set(['button', 'input', 'select', 'textarea', 'fieldset', 'optgroup', 'option']);
const NEVER_REQUIRED_TYPES = new Set(['hidden', 'range', 'color', 'submit', 'image', 'reset', 'button']);
const UNTYPED_TYPES = new Set([...NEVER_REQUIRED_TYPES, 'checkbox', 'radio', 'file']);
const DATE_TYPES = new Set(['date', 'month', 'week', 'time', 'datetime-local']);

function inputType(tag: Tag): string | null {
  return isHtmlElement(tag, 'input') ? (tag.getAttribute('type')?.toLowerCase() ?? 'text') : null;
}

function isTextControl(tag: Tag): boolean {
  const type = inputType(tag);
  return type === null ? isHtmlElement(tag, 'textarea') : !UNTYPED_TYPES.has(type);
}

function nearestAncestor(name: string): (tag: Tag) => Tag | null {
  return nearest<Tag>(parentElement, (tag) => isHtmlElement(tag, name));
}

export function canBeDisabled(tag: Tag): boolean {
  return tag.namespace === 'html' && CAN_BE_DISABLED.has(tag.name);
}

export function disabled(): Test<Tag> {
  const followsLegend = someAlong(previousElement, (tag) => isHtmlElement(tag, 'legend'));
  const isDisabledFieldset = remembered<Tag>(
    (tag) => isHtmlElement(tag, 'fieldset') && hasAttributeNamed(tag, 'disabled'),
  );
  const isDisabledByParent = (tag: Tag): boolean => {
    const parent = parentElement(tag);
    if (!parent || !isDisabledFieldset(parent)) return false;
    return !isHtmlElement(tag, 'legend') || followsLegend(tag);
  };
  const isDisabledFromAbove = someAlong<Tag>(parentElement, isDisabledByParent);
  const isDisabledItself = disabledOption();
  const selectOf = nearestAncestor('select');
  const isDisabledControl = remembered<Tag>(
    (tag) => hasAttributeNamed(tag, 'disabled') || isDisabledByParent(tag) || isDisabledFromAbove(tag),
  );
  return (tag) => {
    if (!canBeDisabled(tag)) return false;
    if (tag.name !== 'option' && tag.name !== 'optgroup') return isDisabledControl(tag);
    const select = selectOf(tag);
    return isDisabledItself(tag) || (select !== null && isDisabledControl(select));
  };
}

function disabledOption(): Test<Tag> {
  const groupOf = nearestAncestor('optgroup');
  const isMarked = remembered<Tag>((tag) => hasAttributeNamed(tag, 'disabled'));
  return (option) => isMarked(option) || isMarked(groupOf(option) ?? option);
}

function canBeRequired(tag: Tag): boolean {
  return inputType(tag) !== null || isHtmlElement(tag, 'select') || isHtmlElement(tag, 'textarea');
}

export function isRequired(tag: Tag): boolean {
  return canBeRequired(tag) && hasAttributeNamed(tag, 'required') && !NEVER_REQUIRED_TYPES.has(inputType(tag) ?? '');
}

export function isOptional(tag: Tag): boolean {
  return isHtmlElement(tag, 'button') || (canBeRequired(tag) && !isRequired(tag));
}

export function readWrite(): Test<Tag> {
  const isDisabled = disabled();
  const editability = (tag: Tag): string | undefined => tag.getAttribute('contenteditable')?.toLowerCase();
  const decides = (tag: Tag): boolean =>
    ['', 'true', 'plaintext-only', 'false'].includes(editability(tag) ?? 'inherit');
  const isEditable = inherited<Tag>(
    parentElement,
    oncePerStartTag(decides),
    (tag) => editability(tag) !== 'false',
    () => false,
  );
  return (tag) => {
    if (tag.namespace !== 'html') return false;
    if (tag.name === 'input' || tag.name === 'textarea') {
      return isTextControl(tag) && !hasAttributeNamed(tag, 'readonly') && !isDisabled(tag);
    }
    return isEditable(tag);
  };
}

export function showsPlaceholder(tag: Tag): boolean {
  if (!isTextControl(tag) || DATE_TYPES.has(inputType(tag) ?? '') || !hasAttributeNamed(tag, 'placeholder'))
    return false;
  return tag.name === 'input' ? !tag.getAttribute('value') : tag.plainText === '';
}

/** Gives the form that a control belongs to, or null. */
function formOwners(document: Document): (control: Tag) => Tag | null {
  const enclosingForm = nearestAncestor('form');
  const forms = findTags(document, { names: ['form'] }).reverse();
  const formsById = new Map(forms.map((form) => [form.getAttribute('id'), form]));
  return (control) => {
    const id = control.getAttribute('form');
    return id === null ? enclosingForm(control) : (formsById.get(id) ?? null);
  };
}

/** Maps each radio button to the one that is checked in its group: the last that asks to be. */
function findCheckedRadios(document: Document): Map<Tag, Tag | undefined> {
  const ownerOf = formOwners(document);
  const radios = findTags(document, { names: ['input'] }).filter((input) => inputType(input) === 'radio');
  const groupOf = (radio: Tag): string | Tag => {
    const name = radio.getAttribute('name');
    return name ? `${ownerOf(radio)?.id} ${name}` : radio;
  };
  const checked = radios.filter((radio) => hasAttributeNamed(radio, 'checked'));
  const checkedByGroup = new Map(checked.map((radio) => [groupOf(radio), radio]));
  return new Map(radios.map((radio) => [radio, checkedByGroup.get(groupOf(radio))]));
}

/** A single-choice select keeps the last `selected` option, and a drop-down falls back on its first enabled one. */
function findSelectedOptions(document: Document): Set<Tag> {
  const selectOf = nearestAncestor('select');
  const isDisabled = disabledOption();
  const isMultiple = remembered<Tag>((select) => hasAttributeNamed(select, 'multiple'));
  const isListBox = remembered<Tag>((select) => Number.parseInt(select.getAttribute('size') ?? '', 10) > 1);
  const choices = new Map<Tag, Tag>();
  for (const option of findTags(document, { names: ['option'] })) {
    const select = selectOf(option);
    const isSingleChoice = select !== null && !isMultiple(select);
    if (hasAttributeNamed(option, 'selected')) choices.set(isSingleChoice ? select : option, option);
    else if (isSingleChoice && !choices.has(select) && !isListBox(select) && !isDisabled(option)) {
      choices.set(select, option);
    }
  }
  return new Set(choices.values());
}

function isSubmitButton(tag: Tag): boolean {
  if (isHtmlElement(tag, 'button')) return !['button', 'reset'].includes(tag.getAttribute('type')?.toLowerCase() ?? '');
  return inputType(tag) === 'submit' || inputType(tag) === 'image';
}

function findDefaultButtons(document: Document): Set<Tag> {
  const ownerOf = formOwners(document);
  const buttons = findTags(document, { names: ['button', 'input'] }).filter(
    (tag) => isSubmitButton(tag) && ownerOf(tag),
  );
  return new Set(new Map(buttons.reverse().map((button) => [ownerOf(button), button])).values());
}

export function checked(): Test<Tag> {
  const checkedRadios = perDocument(findCheckedRadios);
  const selectedOptions = perDocument(findSelectedOptions);
  return (tag) => {
    if (isHtmlElement(tag, 'option')) return selectedOptions(tag.document).has(tag);
    if (inputType(tag) === 'radio') return checkedRadios(tag.document).get(tag) === tag;
    return inputType(tag) === 'checkbox' && hasAttributeNamed(tag, 'checked');
  };
}

export function indeterminate(): Test<Tag> {
  const checkedRadios = perDocument(findCheckedRadios);
  return (tag) => {
    if (inputType(tag) === 'radio') return checkedRadios(tag.document).get(tag) === undefined;
    return isHtmlElement(tag, 'progress') && !hasAttributeNamed(tag, 'value');
  };
}

export function defaultChoice(): Test<Tag> {
  const defaultButtons = perDocument(findDefaultButtons);
  return (tag) => {
    if (isHtmlElement(tag, 'option')) return hasAttributeNamed(tag, 'selected');
    if (inputType(tag) === 'radio' || inputType(tag) === 'checkbox') return hasAttributeNamed(tag, 'checked');
    return isSubmitButton(tag) && defaultButtons(tag.document).has(tag);
  };
}
