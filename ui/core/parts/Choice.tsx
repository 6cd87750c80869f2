interface ChoiceProps<Value extends string> {
  label: string
  value: Value
  /** The text of each value. */
  options: Record<NoInfer<Value>, string>
  onChange(value: NoInfer<Value>): void
}

export const Choice = <Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>) => (
  <select
    className="retcon-choice"
    aria-label={label}
    value={value}
    onChange={({ target }) => onChange(target.value as Value)}
  >
    {Object.entries<string>(options).map(([value, text]) => (
      <option key={value} value={value}>
        {text}
      </option>
    ))}
  </select>
)
