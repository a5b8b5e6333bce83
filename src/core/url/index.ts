export { type CanonicalOptions, canonicalizeUrl } from './canonical.ts';
