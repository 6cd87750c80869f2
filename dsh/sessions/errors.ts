/** DSH cannot read a stored log, as when it is damaged or fails a migration. The message is DSH's. */
export class UnreadableLog extends Error {}

export class UnwritableLog extends Error {
  constructor(cause: unknown) {
    const { code, message } = cause as NodeJS.ErrnoException
    // The system's words without the path that follows them.
    super(code ? message.replace(/, \w+( '.*)?$/, '') : message, { cause })
  }
}
