import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

interface Bundle {
  entry: string;
  platform: 'browser' | 'node';
  format: 'es' | 'cjs';
  /** Left for Node to load from node_modules. Everything else is bundled, which makes start-up several times faster. */
  external?: string[];
}

export const BUNDLES = {
  browser: { entry: 'src/index.ts', platform: 'browser', format: 'es' },
  node: { entry: 'src/node.ts', platform: 'node', format: 'es', external: ['undici'] },
  // CommonJS, because Node starts it sooner than a module.
  cli: {
    entry: 'src/cli/main.ts',
    platform: 'node',
    format: 'cjs',
    external: ['undici', 'puppeteer-core', 'chardet', 'tldts'],
  },
} satisfies Record<string, Bundle>;

export async function buildBundle({ entry, platform, format, external = [] }: Bundle, outDir: string): Promise<void> {
  const extension = format === 'es' ? 'js' : 'cjs';
  await build({
    root: join(import.meta.dirname, '..'),
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external },
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2023',
      minify: false,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      ssr: platform === 'node',
      lib: { entry, formats: [format] },
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
        output: { entryFileNames: `index.${extension}`, chunkFileNames: `[name].${extension}` },
      },
    },
  });
  if (format === 'cjs') chmodSync(join(outDir, 'index.cjs'), 0o755);
}
