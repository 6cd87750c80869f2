import { expect, test } from 'vitest'
import { changedBlocks } from '../../ui/chat/blocks.ts'

const changed = (blocks: string[], change: object) =>
  changedBlocks(
    blocks.map((block) => ({ kind: block.split(' ')[0], text: block.split(' ')[1] })),
    { state: 'edited', removedImages: [], ...change },
  ).map(({ kind, text }) => `${kind} ${text}`)

test.each([
  [['reasoning r', 'text a', 'tool-call c', 'text b'], { reply: 'x' }, ['reasoning r', 'text x', 'tool-call c']],
  [['reasoning r', 'tool-call c'], { reply: 'x' }, ['reasoning r', 'text x', 'tool-call c']],
  [['text a'], { reasoning: 'r' }, ['reasoning r', 'text a']],
  [['reasoning r', 'text a'], { reasoning: '' }, ['text a']],
  [['image 1', 'image 2', 'text a'], { removedImages: [1] }, ['image 1', 'text a']],
  [['reasoning r', 'image 1', 'text a'], { whole: true, reply: 'x' }, ['text x']],
  [['image 1', 'text a'], { state: 'deleted', reply: '.' }, ['text .']],
])('%j with %j shows %j', (blocks, change, expected) => expect(changed(blocks, change)).toEqual(expected))
