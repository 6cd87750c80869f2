/** The page provides this module, and its types for 0.1.0-rc.8 are not on npm. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, FC, InputHTMLAttributes, ReactElement, ReactNode } from 'react'

  export const Tooltip: FC<{ label: string; side?: 'top' | 'bottom'; disabled?: boolean; children: ReactElement }>
  export const Button: FC<
    { variant?: 'primary' | 'ghost' | 'outline'; size?: 'md' | 'sm' } & ButtonHTMLAttributes<HTMLButtonElement>
  >
  export const Input: FC<InputHTMLAttributes<HTMLInputElement>>
  export const Menu: FC<{
    open: boolean
    anchor: ReactNode
    items: readonly { id: string; label: ReactNode; icon?: ReactNode; danger?: boolean }[]
    onSelect(id: string): void
    onClose(): void
    align?: 'start' | 'end'
    side?: 'top' | 'bottom'
    portal?: boolean
    dense?: boolean
  }>
  export const MarkdownText: FC<{ text: string; codeLabels?: object; labels?: object }>
}

declare module '*.css' {
  const text: string
  export default text
}
