import { Modal } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ComponentProps, MouseEvent, ReactNode } from 'react'
import { t } from '../strings.ts'
import { TextButton } from './TextButton.tsx'

interface Props {
  title: string
  /** A large one takes most of the window. The others are as high as their content. */
  size?: 'wide' | 'large'
  footer?: ReactNode
  onClose(): void
  children: ReactNode
}

/** DSH's modal. The element with `data-modal-autofocus` gets the focus, and the opener gets it back. */
export function Dialog({ size, onClose, ...props }: Props) {
  const className = `retcon-dialog ${size ? `retcon-${size}` : ''}`
  // The second click of a double click on the opener falls on the backdrop.
  const close = (click?: MouseEvent) => (click?.detail ?? 0) < 2 && onClose()
  // Blurring the page behind a list would cost each frame of its scrolling.
  return (
    <Modal
      open
      className={className}
      closeLabel={t('close')}
      backdropBlur={size !== 'large'}
      onClose={close}
      {...props}
    />
  )
}

type ConfirmProps = ComponentProps<typeof TextButton> & { onCancel(): void; canCancel?: boolean }

export const Confirm = ({ onCancel, canCancel = true, ...action }: ConfirmProps) => (
  <span className="retcon-confirm">
    <TextButton variant="outline" label={t('cancel')} disabled={!canCancel} run={onCancel} />
    <TextButton variant="primary" {...action} />
  </span>
)
