import { bundleExtension } from './extension-bundle.ts';

await bundleExtension();
