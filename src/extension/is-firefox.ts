/** For the extension's own pages and its background. */
export const isFirefox: boolean = location.protocol === 'moz-extension:';
