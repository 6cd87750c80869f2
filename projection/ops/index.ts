/** Every operation, in the order that help lists them. */
import { adopt } from './adopt.ts'
import { batch } from './batch.ts'
import { cancel } from './cancel.ts'
import { clearResults } from './clear-results.ts'
import { continuation } from './continue.ts'
import { deletion } from './delete.ts'
import { discard } from './discard.ts'
import { drop } from './drop.ts'
import { edit } from './edit.ts'
import { files } from './files.ts'
import { inherit } from './inherit.ts'
import { insert } from './insert.ts'
import { label } from './label.ts'
import { note } from './note.ts'
import { pick } from './pick.ts'
import { pin } from './pin.ts'
import { redo } from './redo.ts'
import { regenerate } from './regenerate.ts'
import { removeImage } from './remove-image.ts'
import { replace } from './replace.ts'
import { replay } from './replay.ts'
import { restore } from './restore.ts'
import { resumeRun } from './resume-run.ts'
import { retract } from './retract.ts'
import { retry } from './retry.ts'
import { rewind } from './rewind.ts'
import { select } from './select.ts'
import { stopRun } from './stop-run.ts'
import { substitute } from './substitute.ts'
import { undo } from './undo.ts'
import { voiding } from './void.ts'

export const OPERATIONS = [
  edit,
  deletion,
  replace,
  retract,
  removeImage,
  insert,
  pin,
  note,
  substitute,
  clearResults,
  batch,
  rewind,
  cancel,
  regenerate,
  continuation,
  retry,
  select,
  drop,
  pick,
  label,
  discard,
  replay,
  stopRun,
  resumeRun,
  restore,
  files,
  undo,
  redo,
  inherit,
  adopt,
  voiding,
] as const
