import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildCommandLine, buildLibrary } from './package-bundles.ts';

const root = join(import.meta.dirname, '..');

await buildLibrary('browser', join(root, 'dist/browser'));
await buildLibrary('node', join(root, 'dist/node'));
await buildCommandLine(join(root, 'dist/cli'));

rmSync(join(root, 'dist/types'), { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], {
  cwd: root,
  stdio: 'inherit',
});
