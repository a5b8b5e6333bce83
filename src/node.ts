export * from './index.ts';
export { type LoadOptions, load } from './node/load.ts';
export { FileError } from './node/read-file.ts';
export { createNodeTransport } from './node/transport.ts';
