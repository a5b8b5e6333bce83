import type { ComponentType } from 'preact';
import { BatchTab } from '../batch/batch-tab.tsx';
import { ChangesTab } from '../changes/changes-tab.tsx';
import { LinksTab } from '../links/links-tab.tsx';
import { PageTab } from '../page/page-tab.tsx';
import { ProblemsTab } from '../problems/problems-tab.tsx';
import { SourceTab } from '../source/source-tab.tsx';
import type { TabName } from '../state/navigation.ts';
import { TreeTab } from '../tree/tree-tab.tsx';

export const TABS: Record<TabName, ComponentType> = {
  Tree: TreeTab,
  Links: LinksTab,
  Source: SourceTab,
  Problems: ProblemsTab,
  Changes: ChangesTab,
  Page: PageTab,
  Batch: BatchTab,
};

export const TAB_NAMES = Object.keys(TABS) as TabName[];
