import { crc32, deflateSync } from 'node:zlib'

/** Workspace files that make DSH send all three kinds of standing context, and two files for the `read` tool. */
export const PROJECT = {
  'AGENTS.md': 'Always answer in rhyme.\n',
  '.agents/skills/greet/SKILL.md': '---\nname: greet\ndescription: Greets a person.\n---\nSay hello twice.\n',
  'one.txt': 'first file\n',
  'two.txt': 'second file\n',
}

/** Tool calls for a scripted reply. */
export const read = (path: string) => ({ name: 'read', args: { file_path: path } })
export const bash = (command: string) => ({ name: 'bash', args: { command, description: 'Run a command' } })

/** A square PNG of one colour, such as `png('ff0000')`. */
export function png(colour = '4d6bfe'): Buffer {
  const SIDE = 32
  const uint32 = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
  const chunk = (type: string, ...data: Buffer[]) => {
    const body = Buffer.concat([Buffer.from(type), ...data])
    return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))])
  }
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', uint32(SIDE), uint32(SIDE), Buffer.from([8, 2, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.from(`00${colour.repeat(SIDE)}`.repeat(SIDE), 'hex'))),
    chunk('IEND'),
  ])
}
