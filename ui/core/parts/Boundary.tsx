import { Component, type ReactNode } from 'react'

interface Props {
  onError(): void
  fallback?: ReactNode
  children: ReactNode
}

/** DSH drops a slot entry that throws without a word, and shows the entry beneath it. */
export class Boundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError() {
    return { failed: true }
  }

  override componentDidCatch(): void {
    this.props.onError()
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children
  }
}
