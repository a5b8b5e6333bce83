import type { Driver, LaunchOptions } from './driver.ts';
import type { InstalledBrowser } from './find-browser.ts';

/** Starts the browser on a throwaway profile. Only the driver that is needed gets loaded. */
export async function launch(
  { name, executable }: InstalledBrowser,
  options: Omit<LaunchOptions, 'executable'>,
): Promise<Driver> {
  return name === 'chromium'
    ? (await import('./chromium.ts')).ChromiumDriver.launch({ ...options, executable })
    : (await import('./firefox.ts')).FirefoxDriver.launch({ ...options, executable });
}
