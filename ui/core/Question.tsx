import { useCallback, useState } from 'react'
import type { Answer, Preview } from '../../api/contract.ts'
import { masked } from '../dsh/secrets.ts'
import { choiceOf, type FilesWanted, type Toggled } from './files/choice.ts'
import { FilePicker, PlainList, Stops } from './files/FilePicker.tsx'
import { t as fileStrings } from './files/strings.ts'
import { Dialog } from './parts/Dialog.tsx'
import { TextButton } from './parts/TextButton.tsx'
import { t } from './strings.ts'

interface Props {
  verb: string
  preview: Preview
  hidesMany: boolean
  caution?: string
  /** The preview's files go with it in any case. */
  listsFiles?: boolean
  /** With it, the preview's files are offered. It previews again, with one file's diff. */
  readFiles?(path: string): Promise<Answer<{ preview: Preview }>>
  /** Null calls the move off. */
  onAnswer(files: FilesWanted | null): void
}

function ReturningText({ messages, excerpts }: NonNullable<Preview['returning']>) {
  return (
    <ul className="retcon-returning">
      {[...new Set(excerpts)].map((excerpt) => (
        <li key={excerpt}>{masked(excerpt)}</li>
      ))}
      {messages > excerpts.length && <li>{t('moreMessages', { n: messages - excerpts.length })}</li>}
    </ul>
  )
}

/** The one question before a move: what it stops and hides, and which files go with it. */
export function Question({ verb, preview, hidesMany, caution, listsFiles, readFiles, onAnswer }: Props) {
  const { stopsTurn, hiddenTurns } = preview
  const [toggled, setToggled] = useState<Toggled>(new Set())
  const choice = choiceOf(readFiles ? preview.files : [], toggled)
  const restores = choice.paths.length
  const takesFiles = readFiles !== undefined && (restores > 0 || preview.movesFiles)
  const hides = hiddenTurns === 1 ? t('hidesTurn') : t('hidesTurns', { count: hiddenTurns })
  const readDiff = useCallback(async (path: string) => {
    const answer = await readFiles?.(path)
    return answer?.ok ? { ok: true as const, ...answer.preview } : (answer as Answer<never>)
  }, [])

  const footer = (
    <>
      <TextButton variant="outline" label={t('cancel')} run={() => onAnswer(null)} />
      {takesFiles && (
        <TextButton variant="outline" label={t('keepingFiles', { verb })} run={() => onAnswer({ files: false })} />
      )}
      <TextButton
        variant="primary"
        autoFocus
        label={restores > 0 ? t(restores === 1 ? 'withFile' : 'withFiles', { verb, n: restores }) : verb}
        run={() => onAnswer(takesFiles ? { files: true, ...choice } : {})}
      />
    </>
  )
  return (
    <Dialog
      title={stopsTurn ? t('stopsTurn') : hidesMany ? hides : verb}
      size={readFiles && 'wide'}
      footer={footer}
      onClose={() => onAnswer(null)}
    >
      {caution && <p>{caution}</p>}
      {caution && preview.returning && <ReturningText {...preview.returning} />}
      {stopsTurn && hiddenTurns > 0 && <p>{hides + t('fullStop')}</p>}
      {(stopsTurn || hidesMany) && <p>{t('staysInHistory')}</p>}
      {listsFiles && <p>{t('filesGoAlong')}</p>}
      {listsFiles && <PlainList files={preview.files} />}
      {readFiles && <p>{fileStrings('beforeMove')}</p>}
      {readFiles && <FilePicker {...{ preview, readDiff, toggled }} onChange={setToggled} />}
      {(listsFiles || takesFiles) && <Stops preview={preview} />}
    </Dialog>
  )
}
