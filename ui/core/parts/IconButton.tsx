import { Tooltip } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ButtonHTMLAttributes, FocusEvent } from 'react'
import { Icon, type IconName } from './Icon.tsx'
import { once } from './once.ts'

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName
  label: string
  side?: 'top' | 'bottom'
  /** Takes the second click of a double click too. Elsewhere it could land on the next row's button. */
  repeats?: boolean
}

/** DSH's tooltip opens on any focus, and would stay open on a button that got it back from a menu or an editor. */
function quietUnlessByKeyboard(event: FocusEvent): void {
  if (!event.target.matches(':focus-visible')) event.stopPropagation()
}

/**
 * A disabled one stays focusable, so that the keyboard's place is not lost. Its tooltip goes outside the chat, since DSH
 * restyles every row when one gains an element.
 */
export function IconButton({ icon, label, side = 'bottom', repeats, disabled, onClick, ...rest }: Props) {
  return (
    <Tooltip label={label} side={side} portal disabled={rest['aria-expanded'] === true}>
      <button
        type="button"
        className="retcon-icon-button"
        aria-label={label}
        aria-disabled={disabled || undefined}
        onClick={disabled ? undefined : repeats ? onClick : once(onClick)}
        onFocusCapture={quietUnlessByKeyboard}
        {...rest}
      >
        <Icon name={icon} />
      </button>
    </Tooltip>
  )
}
