import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { once } from './once.ts'

interface Props {
  label: string
  variant?: 'primary' | 'outline' | 'ghost'
  pressed?: boolean
  disabled?: boolean
  autoFocus?: boolean
  /** It has come under the pointer or got the focus. */
  onPoint?(): void
  run(): unknown
}

/**
 * A small button. The second click of a double click does nothing, also when another button has come under it.
 * A disabled one stays focusable, so that the keyboard's place is not lost.
 */
export function TextButton({ label, variant, pressed, disabled, autoFocus, onPoint, run }: Props) {
  return (
    <Button
      size="sm"
      className="retcon-button"
      variant={variant}
      aria-pressed={pressed}
      aria-disabled={disabled}
      data-modal-autofocus={autoFocus}
      onFocus={onPoint}
      onPointerEnter={onPoint}
      onClick={once(() => disabled || run())}
    >
      {label}
    </Button>
  )
}

/** The reason of a refusal. Any other answer shows nothing. */
export function ErrorLine({ answer }: { answer?: { ok: boolean; error?: string } | null }) {
  return answer?.ok === false && answer.error ? (
    <p className="retcon-error" role="alert">
      {answer.error}
    </p>
  ) : null
}
