import { asciiLowerCase } from '../../html/characters.ts';
import { Tag } from '../tag.ts';
import { UrlTag } from './links.ts';

export class ObjectTag extends UrlTag {
  protected get urlAttribute(): string {
    return 'data';
  }

  get type(): string | null {
    return this.getAttribute('type');
  }

  get classId(): string | null {
    return this.getAttribute('classid');
  }

  get parameters(): Map<string, string> {
    return readParameters(this);
  }
}

export class AppletTag extends Tag {
  get appletClass(): string | null {
    return this.getAttribute('code');
  }

  get archive(): string | null {
    return this.getAttribute('archive');
  }

  get codeBase(): string | null {
    return this.getAttribute('codebase');
  }

  get parameters(): Map<string, string> {
    return readParameters(this);
  }
}

/** `<% %>` or `<? ?>`. Its name is '%', '%=', '%@' or '?'. */
export class ServerTag extends Tag {
  get code(): string {
    const { name, startTagHtml } = this;
    const code = startTagHtml.slice(1 + name.length);
    return code.endsWith(`${name[0]}>`) ? code.slice(0, -2) : code;
  }
}

/** The values of the `param` children, by lower-case name. */
function readParameters(tag: Tag): Map<string, string> {
  const parameters = new Map<string, string>();
  for (const child of tag.children) {
    const name = child.kind === 'tag' && child.name === 'param' ? child.getAttribute('name') : null;
    if (name !== null && child.kind === 'tag') parameters.set(asciiLowerCase(name), child.getAttribute('value') ?? '');
  }
  return parameters;
}
