import type { JSX } from 'preact';
import { formatCount } from '../kit/format.ts';
import { EmptyState } from '../kit/messages.tsx';
import { RequireView } from '../shell/require-view.tsx';
import { usePanel } from '../state/panel.ts';
import { useQuery } from '../state/use-query.ts';

export function ProblemsTab(): JSX.Element {
  const { engine, page } = usePanel();
  const frames = useQuery(() => engine.problems.frameCount(page.view.value));
  return (
    <RequireView>
      <EmptyState title="Problems">{formatCount(frames.value ?? 0, 'frame')}</EmptyState>
    </RequireView>
  );
}
