import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExportChoice } from '../export/export-request.ts';
import { type ExportActions, useExport, type WriteRows } from '../export/use-export.tsx';
import type { MenuItem } from '../kit/menu.tsx';
import type { RowRanges } from '../kit/row-ranges.ts';
import { usePanel } from '../state/panel.ts';
import { CheckDialog } from './check/check-dialog.tsx';
import type { CheckTarget } from './check/check-result.ts';
import { ENTRY_COLUMN_NAMES } from './entry-columns.ts';
import type { LinkQuery } from './link-query.ts';
import type { LinksStore } from './store.ts';

const DEFAULT_EXPORT: ExportChoice = { format: 'csv', columns: ['url', 'text'], template: '{text}: {url}' };
const NOTHING_TO_REQUEST = 'None of these links is an http: or https: URL.';

/** What can be done with some rows or, given null, with every listed link. */
export interface LinkActions {
  exporter: ExportActions;
  write(rows: RowRanges | null): WriteRows;
  check(rows: RowRanges | null): void;
  sendToBatch(rows: RowRanges | null): void;
  /** All of the above, for a menu. */
  selectionItems(): MenuItem[];
  dialogs: JSX.Element;
}

export function useLinkActions(store: LinksStore): LinkActions {
  const { engine, feedback, navigation } = usePanel();
  const [targets, setTargets] = useState<CheckTarget[][] | null>(null);
  const exporter = useExport({
    name: 'links',
    noun: 'link',
    defaults: DEFAULT_EXPORT,
    offer: { names: ENTRY_COLUMN_NAMES },
  });

  // The query is read on use, so that a click straight after a keystroke acts on the new filter.
  const write: LinkActions['write'] = (rows) => (request) => {
    const query = store.query.peek();
    return store.ask(query, () => engine.links.write(query, rows, request));
  };

  function withUrls<Item>(list: (query: LinkQuery) => Promise<Item[]>, use: (items: Item[]) => void): void {
    const query = store.query.peek();
    store
      .ask(query, () => list(query))
      .then((items) => (items.length > 0 ? use(items) : feedback.report(NOTHING_TO_REQUEST)), feedback.report);
  }
  const check: LinkActions['check'] = (rows) => withUrls((query) => engine.links.checkTargets(query, rows), setTargets);
  const sendToBatch: LinkActions['sendToBatch'] = (rows) =>
    withUrls((query) => engine.links.requestUrls(query, rows), navigation.sendToBatch);

  return {
    exporter,
    write,
    check,
    sendToBatch,
    selectionItems(): MenuItem[] {
      const rows = store.selectedRows.value;
      return [
        ...exporter.menuItems(write(rows)),
        'separator',
        { label: 'Check selected links…', onSelect: () => check(rows) },
        { label: 'Send selected links to Batch', onSelect: () => sendToBatch(rows) },
      ];
    },
    dialogs: (
      <>
        {exporter.dialog}
        {targets && <CheckDialog targetsByHost={targets} checker={store.checker} onClose={() => setTargets(null)} />}
      </>
    ),
  };
}
