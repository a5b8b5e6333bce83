import { exposeEngine } from '../../panel/engine/expose.ts';

exposeEngine();
