import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/button.tsx';
import { clip, formatCount } from '../kit/format.ts';
import { MenuButton } from '../kit/menu.tsx';
import { Notice } from '../kit/messages.tsx';
import { Toolbar } from '../kit/toolbar.tsx';
import type { Plan } from './plan.ts';
import { RequestsDialog } from './requests-dialog.tsx';
import type { BatchStore } from './store.ts';

const MOST_LINES = 4;
/** How much of a faulty pattern is shown on each side of the fault. */
const CONTEXT = 30;

export function PatternBar({ store }: { store: BatchStore }): JSX.Element {
  const [showsRequests, setShowsRequests] = useState(false);
  const plan = store.plan.value;
  const run = store.latest.value?.run;
  const isReady = plan.state === 'ready' && store.task.value !== null;

  function runOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void store.start();
  }

  return (
    <>
      <Toolbar label="Pages">
        <textarea
          class="field code batch-patterns"
          aria-label="URL pattern"
          aria-invalid={plan.state === 'faulty'}
          placeholder="https://example.com/list?page=[1-40]"
          rows={store.text.value.split('\n', MOST_LINES).length}
          wrap="off"
          spellcheck={false}
          value={store.text.value}
          onInput={(event) => {
            store.text.value = event.currentTarget.value;
          }}
          onKeyDown={runOnEnter}
        />
        <MenuButton
          label="Batch options"
          icon="more"
          iconOnly
          items={[
            { label: 'Requests…', hint: 'Pace, robots.txt, cookies', onSelect: () => setShowsRequests(true) },
            { label: 'Copy as command', disabled: !isReady, onSelect: store.copyCommand },
          ]}
        />
        {run?.progress.value.isRunning ? (
          <Button label="Cancel" icon="stop" variant="outlined" onClick={() => run.cancel()} />
        ) : (
          <Button
            label="Run"
            icon="play"
            variant={run ? 'outlined' : 'primary'}
            disabled={!isReady}
            onClick={store.start}
          />
        )}
      </Toolbar>
      {plan.state === 'faulty' && <Fault {...plan} />}
      {showsRequests && <RequestsDialog requests={store.requests} onClose={() => setShowsRequests(false)} />}
    </>
  );
}

function Fault({ message, place }: Extract<Plan, { state: 'faulty' }>): JSX.Element {
  const slice = (from: number, to: number): string | undefined =>
    place?.pattern.slice(Math.max(place.position + from, 0), place.position + to);
  return (
    <Notice tone="error">
      {message}{' '}
      {place && (
        <span class="code">
          {slice(-CONTEXT, 0)}
          <mark>{slice(0, 1)}</mark>
          {slice(1, CONTEXT)}
        </span>
      )}
    </Notice>
  );
}

/** What a run would request. */
export function PlanPreview({ plan }: { plan: Extract<Plan, { state: 'ready' }> }): JSX.Element {
  const ends = plan.count > 1 ? { First: plan.first, Last: plan.last } : { URL: plan.first };
  return (
    <section aria-label="Preview">
      <h2 class="section-title">{formatCount(plan.count, 'URL')}</h2>
      <dl class="facts">
        {Object.entries(ends).flatMap(([name, url]) => [
          <dt key={name}>{name}</dt>,
          <dd key={`${name} URL`} class="code">
            {clip(url)}
          </dd>,
        ])}
      </dl>
    </section>
  );
}
