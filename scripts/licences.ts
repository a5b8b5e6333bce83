import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Gathers the packages that end up in any bundle. Vite's own `build.license` does not look into workers. */
export class Licences {
  readonly #folders = new Set<string>();

  plugin(): Plugin {
    return {
      name: 'tagscope:licences',
      renderChunk: (_code, { moduleIds }) => {
        for (const id of moduleIds) {
          const folder = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'));
          if (folder) this.#folders.add(folder[0]);
        }
      },
    };
  }

  async toText(): Promise<string> {
    const notices = await Promise.all(Array.from(this.#folders, describePackage));
    return ['Tagscope includes the following packages.\n', ...notices.sort()].join(`\n${'='.repeat(80)}\n`);
  }
}

async function describePackage(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled but has no licence file to ship with it.`);
  const text = await readFile(join(folder, file), 'utf8');
  return `${name} ${version} (${license})\nSource: https://www.npmjs.com/package/${name}/v/${version}\n\n${text.trim()}\n`;
}
