export enum ExitCode {
  success = 0,
  /** The answer is no: nothing matched, the pages differ, or the markup has errors. */
  negative = 1,
  usage = 2,
  /** An input could not be read, the output could not be written, or the browser failed. */
  failure = 3,
  internal = 4,
}
