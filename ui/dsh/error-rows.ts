/** DSH's two kinds of rows that quote an error. */
export const ERROR_ROWS = ['turn-error', 'model-retry']

interface Failed {
  seq: number
  message: string
}

interface Retried {
  current: { seq: number; failure?: object }
}

export interface ErrorRowProps {
  sessionId?: string
  node: { data: Failed | Retried }
}

export const errorSeqOf = ({ node: { data } }: ErrorRowProps): number => ('current' in data ? data.current : data).seq

export function withErrorMessage({ node }: ErrorRowProps, message: string): ErrorRowProps['node'] {
  const { data } = node
  if (!('current' in data)) return { ...node, data: { ...data, message } }
  return { ...node, data: { ...data, current: { ...data.current, failure: { ...data.current.failure, message } } } }
}
