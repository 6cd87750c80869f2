import type { ModelChoice } from '../../api/contract.ts'
import { Choice } from '../core/parts/Choice.tsx'
import { t } from './strings.ts'

/** Without a model, the session's own is asked. */
export type Route = Partial<Pick<ModelChoice, 'provider' | 'model'>>

const keyOf = ({ provider, model }: Route): string => (model ? `${provider} ${model}` : '')

interface Props {
  models: ModelChoice[]
  label: string
  route: Route
  onChange(route: Route): void
}

export function ModelPicker({ models, label, route, onChange }: Props) {
  return (
    <Choice
      label={label}
      value={keyOf(route)}
      options={{ '': t('sameModel'), ...Object.fromEntries(models.map((one) => [keyOf(one), one.name])) }}
      onChange={(key) => {
        const { provider, model } = models.find((one) => keyOf(one) === key) ?? {}
        onChange({ provider, model })
      }}
    />
  )
}
