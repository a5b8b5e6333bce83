import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NodeRef } from '../engine/references.ts';
import { Menu, type MenuItem, type Point } from '../kit/menu.tsx';
import { VirtualTable } from '../kit/virtual-table.tsx';
import { usePanel } from '../state/panel.ts';
import { linkColumns } from './link-cells.tsx';
import type { HostRow, LinkLayout, LinkQuery, LinkRow, LinkSummary, Row } from './link-query.ts';
import type { LinksStore } from './store.ts';
import type { LinkActions } from './use-link-actions.tsx';
import { isWebUrl } from './web-url.ts';

/** A query that the worker has answered. */
export interface Listing {
  query: LinkQuery;
  summary: LinkSummary;
}

interface LinkTableProps {
  store: LinksStore;
  listing: Listing;
  actions: LinkActions;
}

type NumberedRow = Row & { index: number };

export function LinkTable({ store, listing, actions }: LinkTableProps): JSX.Element {
  const { engine, page, navigation, inspector, feedback, host } = usePanel();
  const [menu, setMenu] = useState<{ at: Point; row: NumberedRow } | null>(null);
  const { query, summary } = listing;
  const pageUrl = page.url.value;

  async function fetchRows(start: number, end: number): Promise<NumberedRow[]> {
    const rows = await store.ask(query, () => engine.links.rows(query, start, end));
    return rows.map((row, offset) => ({ ...row, index: start + offset }));
  }

  function toggleHost({ host: name, isCollapsed }: HostRow, index: number): void {
    const others = store.collapsedHosts.value.filter((other) => other !== name);
    batch(() => {
      store.collapsedHosts.value = isCollapsed ? others : [...others, name];
      store.selectedRows.value = [[index, index + 1]];
    });
  }

  async function openInNewTab(index: number): Promise<void> {
    // The row holds a clipped address.
    const url = await engine.links.urlAt(query, index);
    if (url !== null) await host.openLink(url);
  }

  function linkItems({ node, isValid, address, line }: LinkRow, index: number): MenuItem[] {
    const nodeItem = (label: string, act: (ref: NodeRef) => void, hint?: string): MenuItem => ({
      label,
      hint,
      disabled: node === null,
      onSelect: () => node && act(node),
    });
    const showInSource = (ref: NodeRef): void =>
      void engine.pages.rangeOf(ref).then(navigation.showInSource, feedback.report);
    return [
      nodeItem('Show in Tree', navigation.showInTree, 'Enter'),
      nodeItem('Show in Source', showInSource, node ? `Line ${line}` : undefined),
      nodeItem('Scroll into view', inspector.scrollIntoView),
      {
        label: 'Open in a new tab',
        disabled: !isValid || !isWebUrl(address),
        onSelect: () => openInNewTab(index).catch(feedback.report),
      },
      'separator',
    ];
  }

  function onKeyDown(event: KeyboardEvent, row: NumberedRow | undefined): void {
    if (row?.type !== 'host' || event.key !== (row.isCollapsed ? 'ArrowRight' : 'ArrowLeft')) return;
    event.preventDefault();
    toggleHost(row, row.index);
  }

  /** The heading's arrow folds it; the rest of the row selects it. */
  function rowAttributes(row: NumberedRow): { class?: string; onPointerDown?: (event: PointerEvent) => void } {
    if (row.type !== 'host') return {};
    const isOnArrow = ({ target }: PointerEvent): boolean => target instanceof SVGElement;
    return { class: 'host-row', onPointerDown: (event) => isOnArrow(event) && toggleHost(row, row.index) };
  }

  return (
    <>
      <VirtualTable<NumberedRow>
        label="Links"
        class="link-table"
        columns={linkColumns({
          pageOrigin: pageUrl && URL.canParse(pageUrl) ? new URL(pageUrl).origin : 'null',
          hasCounts: query.selection.foldsRepeats,
          hasChecks: store.checker.progress.value !== null,
        })}
        count={summary.rowCount}
        version={listing}
        fetchRows={fetchRows}
        sort={store.sort.value}
        onSort={(sort) => {
          store.sort.value = sort as LinkLayout['sort'];
        }}
        selection={store.selectedRows}
        active={store.activeRow.value}
        onActivate={(index) => {
          store.activeRow.value = index;
        }}
        onOpen={(row) =>
          row.type === 'host' ? toggleHost(row, row.index) : row.node && navigation.showInTree(row.node)
        }
        onHover={(row) => inspector.hover(row?.type === 'link' ? row.node : null)}
        onContextMenu={(at, row) => setMenu({ at, row })}
        onCopy={() => actions.exporter.copy(actions.write(store.selectedRows.value), 'plain')}
        onKeyDown={onKeyDown}
        rowAttributes={rowAttributes}
      />
      {menu && (
        <Menu
          label="Link"
          at={menu.at}
          items={[
            ...(menu.row.type === 'link' ? linkItems(menu.row, menu.row.index) : []),
            ...actions.selectionItems(),
          ]}
          onClose={() => setMenu(null)}
        />
      )}
    </>
  );
}
