interface ChoiceProps<Value> {
  label: string
  value: Value
  options: [value: NoInfer<Value>, text: string][]
  onChange(value: NoInfer<Value>): void
}

export const Choice = <Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>) => (
  <select
    className="retcon-choice"
    aria-label={label}
    value={value}
    onChange={({ target }) => onChange(target.value as Value)}
  >
    {options.map(([value, text]) => (
      <option key={value} value={value}>
        {text}
      </option>
    ))}
  </select>
)
