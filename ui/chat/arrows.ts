/** With the focus on a reply or on one of its buttons, the left and right arrows press those of its pager. */
import { SELECTORS } from '../dsh/names.ts'
import { messageAround, replyShownBy } from '../dsh/selection.ts'
import type { SessionView } from '../dsh/sessions.ts'

const BUTTONS: Record<string, string> = { ArrowLeft: 'previous', ArrowRight: 'next' }

/** There the arrows move a caret, a choice or a block that scrolls sideways. */
const ELSEWHERE = `input, textarea, select, pre, table, [role="menu"], .retcon-editor, .retcon-diff`

export function pageWithArrows(root: Element, view: SessionView): () => void {
  function pagerOf(element: Element): Element | null | undefined {
    const message = messageAround(element)
    const seq = message && replyShownBy(message, view.chat())
    if (seq !== undefined) return root.querySelector(`[data-pager="${seq}"]`)
    return message?.matches(SELECTORS.tail) ? message.querySelector('[data-pager]') : null
  }

  /** DSH's rows take no focus, so a click on a reply's text would leave it elsewhere. */
  function onPointerDown({ target }: Event): void {
    const message = messageAround(target as Element)
    if (message && !message.hasAttribute('tabindex') && pagerOf(message)) message.tabIndex = -1
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [name, target] = [BUTTONS[event.key], event.target as Element]
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey
    if (!name || isModified || event.repeat || event.defaultPrevented) return
    if (!root.contains(target) || target.closest(ELSEWHERE)) return
    const button = pagerOf(target)?.querySelector<HTMLElement>(`[name="${name}"]`)
    if (!button) return
    event.preventDefault()
    button.click()
  }

  root.addEventListener('pointerdown', onPointerDown)
  addEventListener('keydown', onKeyDown)
  return () => {
    root.removeEventListener('pointerdown', onPointerDown)
    removeEventListener('keydown', onKeyDown)
  }
}
