import { Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { t } from '../strings.ts'

interface Props {
  title: string
  /** A large one takes most of the window. The others are as high as their content. */
  size?: 'wide' | 'large'
  footer?: ReactNode
  onClose(): void
  children: ReactNode
}

/** DSH's modal. The element with `data-modal-autofocus` gets the focus, and the opener gets it back. */
export function Dialog({ size, ...props }: Props) {
  const className = `retcon-dialog ${size ? `retcon-${size}` : ''}`
  // Blurring the page behind a list would cost each frame of its scrolling.
  return <Modal open className={className} closeLabel={t('close')} backdropBlur={size !== 'large'} {...props} />
}
