import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../kit/button.tsx';
import { formatCount, formatNumber } from '../kit/format.ts';
import { MenuButton, type MenuItem } from '../kit/menu.tsx';
import { EmptyState, Notice } from '../kit/messages.tsx';
import { usePanel } from '../state/panel.ts';
import { useQuery } from '../state/use-query.ts';
import type { Rendering } from './model.ts';
import { SectionLayout, type SectionProps } from './section.tsx';

export function TextSection(props: SectionProps): JSX.Element {
  const toggle = useToggle();
  const links = toggle('pageTextLinks', 'Show link addresses');
  const asWritten = toggle('pageTextWhitespace', 'Keep whitespace as written');
  const rendering = (): Rendering => ({
    kind: 'text',
    options: { links: links.isOn(), collapseWhitespace: !asWritten.isOn(), keepNoBreakSpaces: asWritten.isOn() },
  });
  return <Rendered {...props} subject="text" rendering={rendering} options={[links.item, asWritten.item]} />;
}

export function XhtmlSection(props: SectionProps): JSX.Element {
  const everything = useToggle()('pageXhtmlEverything', 'Keep every element and attribute');
  const rendering = (): Rendering => ({ kind: 'xhtml', keepsEverything: everything.isOn() });
  return <Rendered {...props} subject="XHTML" rendering={rendering} options={[everything.item]} />;
}

function useToggle(): (key: string, label: string) => { isOn: () => boolean; item: MenuItem } {
  const { settings } = usePanel();
  return (key, label) => {
    const setting = settings.setting(key, false);
    const onSelect = (): void => {
      setting.value = !setting.value;
    };
    return { isOn: () => setting.value, item: { label, checked: setting.value, onSelect } };
  };
}

interface RenderedProps extends SectionProps {
  subject: 'text' | 'XHTML';
  rendering: () => Rendering;
  options: MenuItem[];
}

function Rendered({ place, subject, rendering, options }: RenderedProps): JSX.Element {
  const { engine } = usePanel();
  const pieceCount = useSignal(1);
  const { value: text, error } = useQuery(() => engine.page.excerpt(place(), rendering(), pieceCount.value));
  const hasMore = text !== undefined && text.shown < text.length;

  function showMore(): void {
    if (hasMore) pieceCount.value = text.pieces.length + 1;
  }

  function onScroll({ currentTarget }: Event): void {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget as HTMLElement;
    if (scrollHeight - scrollTop < 3 * clientHeight) showMore();
  }

  return (
    <SectionLayout
      subject={subject}
      copy={text?.length ? () => engine.page.copyRendering(place(), rendering()) : undefined}
      status={text && formatCount(text.length, 'character')}
      error={error}
      options={<MenuButton label="Options" icon="settings" iconOnly items={options} />}
    >
      {text?.length === 0 && <EmptyState title="No text">Nothing in this page is shown as text.</EmptyState>}
      {text !== undefined && text.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="scroll" aria-label={`The page's ${subject}`} tabIndex={0} onScroll={onScroll}>
          <div class={`page-text ${subject === 'text' ? 'prose' : 'code'}`}>
            {text.pieces.map((piece, index) => (
              <div key={index}>{piece}</div>
            ))}
          </div>
          {hasMore && (
            <Notice actions={<Button label="Show more" variant="outlined" onClick={showMore} />}>
              {formatNumber(text.length - text.shown)} more characters. Copying takes them all.
            </Notice>
          )}
        </section>
      )}
    </SectionLayout>
  );
}
