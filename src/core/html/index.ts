export type { Namespace } from './names.ts';
export { decodeReferences, encodeReferences } from './references.ts';
