import { belongsToInputMethod } from './Editor.tsx'

interface Props {
  label: string
  value: string
  readOnly?: boolean
  onChange(value: string): void
  onEnter(): void
}

/** A field for a text to look for. It keeps the line breaks of what is pasted, such as a private key. */
export function SoughtField({ label, onChange, onEnter, ...field }: Props) {
  return (
    <label className="retcon-sought">
      {label}
      <textarea
        {...field}
        data-modal-autofocus
        rows={Math.min(field.value.split('\n').length, 4)}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || belongsToInputMethod(event)) return
          event.preventDefault()
          onEnter()
        }}
      />
    </label>
  )
}
