import { useLayoutEffect, useRef, useState } from 'react'
import { createPortal } from 'react-dom'
import { SELECTORS } from '../dsh/names.ts'
import type { SessionProps } from '../plugin.tsx'
import { Notices } from './Notices.tsx'
import { Watcher } from './Watcher.tsx'

/** An approval or a question takes the composer's place and hides the dock. The notices then move to that place. */
export function Dock({ plugin, store }: SessionProps) {
  const probe = useRef<HTMLSpanElement>(null)
  const [seat, setSeat] = useState<Element | null>(null)
  useLayoutEffect(() => {
    const element = probe.current as HTMLElement
    const follow = (): void => setSeat(element.offsetWidth > 0 ? null : element.closest(SELECTORS.composerSeat))
    const observer = new ResizeObserver(follow)
    observer.observe(element)
    follow()
    return () => observer.disconnect()
  }, [])
  const notices = <Notices plugin={plugin} store={store} />
  return (
    <>
      <Watcher plugin={plugin} store={store} />
      <span ref={probe} className="retcon-probe" />
      {seat ? createPortal(notices, seat) : notices}
    </>
  )
}
