/** The parts of DSH's kit that the plugin uses. The page provides this module, and DSH ships no types for it. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ButtonHTMLAttributes, FC, InputHTMLAttributes, ReactElement, ReactNode } from 'react'

  export const Tooltip: FC<{
    label: string
    side?: 'top' | 'bottom'
    disabled?: boolean
    portal?: boolean
    children: ReactElement
  }>
  export const Button: FC<
    { variant?: 'primary' | 'ghost' | 'outline'; size?: 'md' | 'sm' } & ButtonHTMLAttributes<HTMLButtonElement>
  >
  export const Input: FC<InputHTMLAttributes<HTMLInputElement>>
  export const Checkbox: FC<{ label: string; checked: boolean; disabled?: boolean; onChange(checked: boolean): void }>
  export type MenuItem = { id: string } & ({ label: ReactNode; icon?: ReactNode } | { type: 'separator' })
  export interface MenuProps {
    open: boolean
    anchor: ReactNode
    items: MenuItem[]
    side?: 'top' | 'bottom'
    portal?: boolean
    autoFocus?: boolean
    listClassName?: string
    onSelect(id: string): void
    onClose(): void
  }
  export const Menu: FC<MenuProps>
  export const Modal: FC<{
    open: boolean
    title: string
    closeLabel: string
    className?: string
    backdropBlur?: boolean
    footer?: ReactNode
    children?: ReactNode
    onClose(click?: React.MouseEvent): void
  }>
  export const Toast: FC<{
    text: ReactNode
    icon?: ReactNode
    holdMs?: number
    actions?: { label: string; onClick(event: React.MouseEvent): void }[]
    onDone(): void
  }>
  export const SettingsForm: FC<{
    state: { available: boolean; writable: boolean; dirty: boolean; saving: boolean }
    labels: { save: string; saving: string }
    children: ReactNode
    onSave(): void
    onDiscard(): void
  }>
  export const SettingsValueField: FC<{
    id: string
    label: string
    hint: string
    text: string
    numeric?: boolean
    onEdit(text: string): void
  }>
  export function writeClipboard(text: string): Promise<boolean>
  export const MarkdownText: FC<{ text: string; labels: object }>
}

declare module '*.css' {
  const text: string
  export default text
}
