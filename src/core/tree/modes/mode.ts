/** The standard's insertion modes. "Text" and "in table text" are missing: a token holds the whole run of text. */
export enum Mode {
  Initial,
  BeforeHtml,
  BeforeHead,
  InHead,
  InHeadNoscript,
  AfterHead,
  InBody,
  InTable,
  InCaption,
  InColumnGroup,
  InTableBody,
  InRow,
  InCell,
  InTemplate,
  AfterBody,
  InFrameset,
  AfterFrameset,
  AfterAfterBody,
  AfterAfterFrameset,
}

/** What a mode says of the token that it was given. */
export enum Step {
  Done,
  Reprocess,
}
