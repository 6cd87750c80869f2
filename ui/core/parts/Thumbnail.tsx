import { useEffect, useMemo } from 'react'
import type { Image } from '../../../api/contract.ts'
import { useRead } from '../read.ts'
import type { Store } from '../store.ts'

export function Thumbnail({ store, image: { attachmentId, mediaType, name } }: { store: Store; image: Image }) {
  const { answer } = useRead(() => store.read<{ bytes: Blob }>('attachment', { attachmentId }), [attachmentId])
  const url = useMemo(() => (answer?.ok ? URL.createObjectURL(answer.bytes) : undefined), [answer])
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url])
  return <img className="retcon-thumbnail" src={url} alt={name ?? mediaType} />
}
