export * from './index.ts';
export { createNodeTransport } from './node/transport.ts';
