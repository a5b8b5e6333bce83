import { hasPublicData, MISSING_PUBLIC_DATA } from './public-data.ts';

export default function checkPublicData() {
  if (hasPublicData) return;
  if (process.env.CI === 'true') throw new Error(MISSING_PUBLIC_DATA);
  console.warn(`${MISSING_PUBLIC_DATA} The suites that need it are skipped.`);
}
