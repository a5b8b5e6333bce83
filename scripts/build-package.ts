import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLES, buildBundle } from './package-bundles.ts';

const root = join(import.meta.dirname, '..');

for (const [name, bundle] of Object.entries(BUNDLES)) await buildBundle(bundle, join(root, 'dist', name));

rmSync(join(root, 'dist/types'), { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  cwd: root,
  stdio: 'inherit',
});
