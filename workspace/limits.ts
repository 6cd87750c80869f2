export const MIB: number = 1024 * 1024

export interface Limits {
  fileBytes: number
  /** Of the files that are compared around a command. */
  workspaceFiles: number
  workspaceBytes: number
  /** How many names are watched in one ignored folder, and in all of a workspace's together. */
  ignoredFolderNames: number
  ignoredNames: number
  storeBytes: number
  /** A command's changes can be sure for so long after its start. */
  sureMs: number
  /** A file that the user changed is theirs to change again for so long. */
  userMs: number
}

export const LIMITS: Limits = {
  fileBytes: 50 * MIB,
  workspaceFiles: 200_000,
  workspaceBytes: 2048 * MIB,
  ignoredFolderNames: 5000,
  ignoredNames: 20_000,
  storeBytes: 2048 * MIB,
  sureMs: 2000,
  userMs: 600_000,
}

/** The largest file that is merged or shown as a diff. */
export const TEXT_BYTES: number = 8 * MIB
