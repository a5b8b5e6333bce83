import { join } from 'node:path';
import { preview } from 'vite';
import { openBrowser } from '../src/cli/browser/open.ts';
import { TagscopeError } from '../src/core/errors.ts';
import { EXTENSION_FOLDER, PROJECT_FOLDER } from './extension-bundle.ts';

const demo = await preview({
  configFile: false,
  appType: 'mpa',
  build: { outDir: join(PROJECT_FOLDER, 'demo') },
  preview: { host: '127.0.0.1', port: 0 },
});

try {
  await openBrowser({
    extensionFolder: EXTENSION_FOLDER,
    url: process.argv[2] ?? demo.resolvedUrls?.local[0],
    screenshot: join(PROJECT_FOLDER, 'artifacts/panel.png'),
  });
} catch (error) {
  if (!(error instanceof TagscopeError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await demo.close();
}
