export function loadChardet(): typeof import('chardet');
export function loadTldts(): typeof import('tldts');
