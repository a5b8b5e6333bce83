#!/usr/bin/env node
import { runChunks } from './chunk-loader.ts';

runChunks(import.meta.dirname, require);
