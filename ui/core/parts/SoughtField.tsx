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
          // Safari ends a composition before the Enter that confirms it, which then has only this code.
          const isComposing = event.nativeEvent.isComposing || event.keyCode === 229
          if (event.key !== 'Enter' || event.shiftKey || isComposing) return
          event.preventDefault()
          onEnter()
        }}
      />
    </label>
  )
}
