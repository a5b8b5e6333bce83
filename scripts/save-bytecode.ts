import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runChunks } from '../src/cli/chunk-loader.ts';

// Takes the built command line's folder, then a command. Runs the command and saves the bytecode that it needed.
const [folder] = process.argv.splice(2, 1);
const chunks = runChunks(folder, createRequire(join(folder, 'index.cjs')));
process.on('exit', () => {
  for (const { script, cacheFile } of chunks.values()) writeFileSync(cacheFile, script.createCachedData());
});
