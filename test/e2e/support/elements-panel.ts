import type { DevTools } from './devtools.ts';

const SDK = `(await import('./core/sdk/sdk.js'))`;
const INSPECTOR = `toolbox.getPanel('inspector')`;

/** The id of the element that is selected in the browser's own Elements panel. */
export function selectedInElements({ browser, driver }: DevTools) {
  return driver.evaluate(
    'devtools',
    browser === 'firefox'
      ? `${INSPECTOR}?.selection.nodeFront?.id`
      : `(await import('./ui/legacy/legacy.js')).Context.Context.instance().flavor(${SDK}.DOMModel.DOMNode)?.getAttribute('id')`,
  );
}

/** Shows the browser's own Elements panel and selects an element of the top frame in it. */
export async function selectInElements({ browser, driver }: DevTools, selector: string) {
  const css = JSON.stringify(selector);
  await driver.show('elements');
  await driver.evaluate(
    'devtools',
    browser === 'firefox'
      ? `(async ({ selection, walker }) => {
          selection.setNodeFront(await walker.querySelector(walker.rootNode, ${css}));
        })(${INSPECTOR})`
      : `(async ({ TargetManager, DOMModel }) => {
          const model = TargetManager.TargetManager.instance().primaryPageTarget().model(DOMModel.DOMModel);
          const id = await model.querySelector((await model.requestDocument()).id, ${css});
          await (await import('./core/common/common.js')).Revealer.reveal(model.nodeForId(id));
        })(${SDK})`,
  );
}
