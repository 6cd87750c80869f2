import type { MouseEvent } from 'react'

/** A click handler that lets the second click of a double click pass. */
export const once =
  <Event extends MouseEvent>(handle?: (event: Event) => unknown) =>
  (event: Event): void => {
    if (event.detail < 2) handle?.(event)
  }
