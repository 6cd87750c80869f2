import type { FilesPreview } from '../../../api/files/contract.ts'
import { masked } from '../../dsh/secrets.ts'
import { t } from './strings.ts'

/** Names the background work that a restore stops. */
export function Stops({ preview: { stops } }: { preview: FilesPreview }) {
  return stops && <p>{t('stopsWork', { list: stops.map(({ label }) => masked(label)).join('; ') })}</p>
}
