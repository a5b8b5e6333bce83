import type { JSX } from 'preact';
import { formatCount } from '../kit/format.ts';
import { EmptyState } from '../kit/messages.tsx';
import { RequireView } from '../shell/require-view.tsx';
import { usePanel } from '../state/panel.ts';
import { useQuery } from '../state/use-query.ts';

export function SourceTab(): JSX.Element {
  const { engine, page } = usePanel();
  const frames = useQuery(() => engine.source.frameCount(page.view.value));
  return (
    <RequireView>
      <EmptyState title="Source">{formatCount(frames.value ?? 0, 'frame')}</EmptyState>
    </RequireView>
  );
}
