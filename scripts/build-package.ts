import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, type InlineConfig } from 'vite';

const root = join(import.meta.dirname, '..');

interface Bundle {
  folder: string;
  entry: string;
  platform: 'browser' | 'node';
  format: 'es' | 'cjs';
  /** Left for Node to load from node_modules. Everything else is bundled, which makes start-up several times faster. */
  external?: string[];
}

const CLI_ON_DEMAND = ['undici', 'puppeteer-core', 'chardet', 'tldts'];

const BUNDLES: Bundle[] = [
  { folder: 'browser', entry: 'src/index.ts', platform: 'browser', format: 'es' },
  { folder: 'node', entry: 'src/node.ts', platform: 'node', format: 'es', external: ['undici'] },
  // CommonJS, because Node starts it sooner than a module.
  { folder: 'cli', entry: 'src/cli/main.ts', platform: 'node', format: 'cjs', external: CLI_ON_DEMAND },
];

function configFor({ folder, entry, platform, format, external = [] }: Bundle): InlineConfig {
  const extension = format === 'es' ? 'js' : 'cjs';
  return {
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    ssr: { noExternal: true, external },
    build: {
      outDir: join('dist', folder),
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
  };
}

for (const bundle of BUNDLES) await build(configFor(bundle));
chmodSync(join(root, 'dist/cli/index.cjs'), 0o755);

rmSync(join(root, 'dist/types'), { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  cwd: root,
  stdio: 'inherit',
});
