import type { FileSettings } from '../../dsh/files/workspace-files.ts'
import type { Settings } from '../config.ts'
import { Refusal } from '../sentences/index.ts'

/** A typo in `config.json` must not shrink a large store to the default. */
export function fileSettingsOf(settings: Settings): FileSettings {
  const config = settings.read()
  if (config instanceof Refusal) return { isOn: true, storeMiB: undefined }
  return { isOn: config.restoreFiles !== 'off', storeMiB: config.fileStoreMiB }
}
