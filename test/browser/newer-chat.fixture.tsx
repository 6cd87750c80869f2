/** A chat with the shape of DSH 0.1.7's, drawn with the React and the primitives of the real page. */
import { createElement } from 'react'
import { createRoot } from 'react-dom/client'

import { registerChat } from '../../ui/chat/index.tsx'
import { Plugin } from '../../ui/plugin.tsx'

const still = (value) => ({ getSnapshot: () => value, subscribe: () => () => {} })

const step = (seq, reasoning, text) => ({
  blocks: [
    { kind: 'reasoning', text: reasoning },
    { kind: 'text', text },
  ],
  finalNode: { seq, messageId: `m${seq}` },
})
const node = (kind, anchorSeq, data) => ({ kind, anchorSeq, data, location: {} })
const NODES = new Map([
  ['prompt', node('user', 1, { seq: 1, content: [{ type: 'text', text: 'question' }] })],
  ['first', node('assistant-step', 2, step(2, 'first thought', 'first answer'))],
  ['wake', node('turn-trigger', 4, { seq: 4, source: { kind: 'plugin:dsh-retcon' } })],
  ['second', node('assistant-step', 5, step(5, 'second thought', 'second answer'))],
])

/** Each needs what only its own entry is given: `t` of another namespace, an injected hook, a child slot. */
const NATIVE = {
  user: ({ node, renderFactory }) => (
    <div>
      {renderFactory(node.data.content)}
      <div data-testid="strip" />
    </div>
  ),
  'assistant-step': ({ node, groupPart, usePresentation, renderSlot }) => {
    const block = node.data.blocks.find(({ kind }) => kind === (groupPart === 'reasoning' ? 'reasoning' : 'text'))
    return usePresentation() && renderSlot(block?.text)
  },
  'turn-trigger': () => <p>woken</p>,
}
const KIT = {
  sessionId: 's',
  useTurnData: () => undefined,
  usePresentation: () => true,
  renderSlot: (text) => <p>{text}</p>,
  renderFactory: (content) => <p>{content[0].text}</p>,
}

function boot(state) {
  const entries = new Map([
    ['conversation.chat.node', Object.entries(NATIVE).map(([key, component]) => ({ options: { key }, component }))],
  ])
  const entriesOf = (name) => entries.get(name) ?? []
  const binding = { session: { ...still({ hasMore: false }), projections: { faceOf: () => still({ tick: 1 }) } } }
  const services = {
    sessions: { binding: () => binding },
    uiConversation: { binding: () => ({ target: () => still({ order: [...NODES.keys()], nodes: NODES }) }) },
  }
  const writes = []
  const { fetch } = window
  Object.assign(window, {
    writes,
    async fetch(url, init) {
      if (!String(url).startsWith('/api/retcon')) return fetch(url, init)
      if (init && !url.includes('diag')) writes.push([url.match(/(\w+)\?/)[1], JSON.parse(init.body).seq])
      return Response.json({ ok: true, ...state, state })
    },
  })
  const plugin = new Plugin({
    locale: still({ active: 'en' }),
    get: (name) => services[name],
    effect: (setup) => setup(),
    on: () => () => {},
    slots: {
      entries: entriesOf,
      inject: (_, register) => register(),
      subscribe: () => () => {},
      register(options, component) {
        entries.set(options.name, [...entriesOf(options.name), { options, component }])
        return () =>
          entries.set(
            options.name,
            entriesOf(options.name).filter((entry) => entry.options !== options),
          )
      },
    },
  })
  registerChat(plugin)

  function Row({ id, part }) {
    const node = NODES.get(id)
    const { component } = entriesOf('conversation.chat.node').find(({ options }) => options.key === node.kind)
    const flowKey = part === 'reasoning' ? JSON.stringify([id, part]) : id
    return (
      <div data-chat-flow-key={flowKey} data-chat-node-key={id} data-chat-flow-kind={node.kind}>
        {createElement(component, { ...KIT, node, groupPart: part })}
      </div>
    )
  }
  const Step = ({ id }) => (
    <>
      <div data-chat-group-key={id} data-chat-flow-key={`group:${id}`}>
        <p>{id} group</p>
        <div data-testid={`${id} fold`} hidden={id === 'second'}>
          <Row id={id} part="reasoning" />
        </div>
      </div>
      <Row id={id} part="response" />
    </>
  )
  const dock = entriesOf('conversation.input.dock').find(({ options }) => options.id === 'retcon-notices')
  const main = document.createElement('main')
  document.body.replaceChildren(main)
  createRoot(main).render(
    <div data-conversation-scroll="" style={{ margin: 40 }}>
      <Row id="prompt" />
      <Step id="first" />
      <Row id="wake" />
      <Step id="second" />
      {createElement(dock.component, KIT)}
    </div>,
  )
}

export const apply = () => void Object.assign(window, { boot })
