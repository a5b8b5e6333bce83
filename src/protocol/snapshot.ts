export type Pin =
  | { kind: 'text' | 'raw-text' | 'remark'; start: number; end: number }
  | { kind: 'tag'; start: number; namespace: 'html' | 'svg' | 'math' };

export interface Snapshot {
  html: string;
  pins: Pin[];
  xml: boolean;
}
