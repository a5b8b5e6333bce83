import { execFileSync } from 'node:child_process';
import { loadPageSets, loadShape } from '../page-sets.ts';
import { TREE_PARSERS } from '../peers.ts';
import { median } from '../race.ts';

const PROCESSES = 3;
const INPUTS: Record<string, () => Promise<string>> = {
  'the web page of median size': async () => {
    const { pages } = loadPageSets()[0];
    return pages.toSorted((a, b) => a.length - b.length)[pages.length >> 1];
  },
  'a realistic page of 10 MB': () => loadShape('realistic', 10_000_000),
};

interface Sample {
  milliseconds: number;
  bytesPerByte: number;
}

async function heldBytes(): Promise<number> {
  // Array buffers are released a moment after the collection that finds them dead.
  for (let round = 0; round < 3; round++) {
    globalThis.gc?.();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function measure(parser: string, input: string): Promise<Sample & { isBuilt: boolean }> {
  const html = await INPUTS[input]();
  const before = await heldBytes();
  const start = performance.now();
  const tree = TREE_PARSERS[parser].parse(html);
  const milliseconds = performance.now() - start;
  const bytesPerByte = ((await heldBytes()) - before) / html.length;
  return { milliseconds, bytesPerByte, isBuilt: tree !== undefined };
}

function measureInFreshProcess(parser: string, input: string): Sample {
  const command = [...process.execArgv, import.meta.filename, parser, input];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

if (process.argv.length > 2) {
  console.log(JSON.stringify(await measure(process.argv[2], process.argv[3])));
} else {
  for (const input of Object.keys(INPUTS)) {
    console.log(`\nFirst parse in a process, and memory kept per source byte besides the source: ${input}`);
    for (const parser of Object.keys(TREE_PARSERS)) {
      const samples = Array.from({ length: PROCESSES }, () => measureInFreshProcess(parser, input));
      const time = median(samples.map(({ milliseconds }) => milliseconds)).toFixed(1);
      const memory = median(samples.map(({ bytesPerByte }) => bytesPerByte)).toFixed(1);
      console.log(`  ${parser.padEnd(28)}${`${time} ms`.padStart(12)}${`${memory} B`.padStart(12)}`);
    }
  }
}
