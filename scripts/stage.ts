// What the screenshots are taken on: the real DSH with the plugin, and a short conversation in either language.
import { join } from 'node:path'
import type { Language } from '../api/contract.ts'
import { Dsh } from '../test/rig/dsh.ts'
import { read } from '../test/rig/samples.ts'
import { Tab, type TabOptions } from '../test/rig/tab.ts'
import { SAMPLE_FILES } from './demo/project.ts'
import { launchChromium } from './harness/chromium.ts'
import { installTemplate } from './harness/install.ts'
import { root } from './harness/paths.ts'

const FIX = '```js\nexport const total = (items) => items.reduce((sum, i) => sum + i.price * i.count, 0)\n```'

export const TEXTS = {
  en: {
    title: 'A total that is too low',
    question: 'The total in basket.js comes out too low. Why?',
    plan: 'I should read the file before I guess.',
    answer: `The loop starts at \`1\`, so it skips the last item. Without an index it cannot:\n\n${FIX}`,
    corrected: `The loop starts at \`1\`, so it skips the first item. Without an index it cannot go wrong:\n\n${FIX}`,
    followUp: 'Which cases should I test?',
    thought: 'A basket with one item would have caught this.',
    first: 'Test a few baskets of different sizes.',
    second: 'An empty basket, one item, and two different items. The **one-item** case fails on the old code.',
  },
  zh: {
    title: '总价偏低的问题',
    question: 'basket.js 算出的总价偏低，为什么？',
    plan: '先读一下文件，再下结论。',
    answer: `循环从 \`1\` 开始，漏掉了最后一件商品。不用下标就不会出错：\n\n${FIX}`,
    corrected: `循环从 \`1\` 开始，漏掉了第一件商品。不用下标就不会出错：\n\n${FIX}`,
    followUp: '应该测试哪些情况？',
    thought: '只有一件商品的购物车就能暴露这个问题。',
    first: '测试几个大小不同的购物车即可。',
    second: '空购物车、一件商品、两件不同的商品。其中**一件商品**的用例在旧代码上会失败。',
  },
}

export async function openStage() {
  const template = await installTemplate()
  const dsh = await (await new Dsh({ files: SAMPLE_FILES }).prepare(template.home)).start()
  const browser = await launchChromium()
  return {
    dsh,
    /** Two turns: the first reply is edited and the second regenerated. */
    async conversation(language: Language) {
      const texts = TEXTS[language]
      const session = await dsh.session()
      await session.rpc('session.rename', { title: texts.title })
      await session.say(texts.question, { reasoning: texts.plan, tools: [read('basket.js')] }, texts.answer)
      await session.say(texts.followUp, texts.first)
      await session.turn(() => session.do('/regenerate'), { reasoning: texts.thought, text: texts.second })
      await session.do('/edit', { seq: await session.seq(texts.answer), text: texts.corrected })
      return session
    },
    /** Narrow enough that DSH folds its sidebar away. */
    open: (session: Tab['session'], options: TabOptions = {}) =>
      Tab.open(browser, session, { viewport: { width: 900, height: 820 }, ...options }),
    async save(tab: Tab, name: string): Promise<void> {
      await tab.page.screenshot({ path: join(root, 'docs', 'images', `${name}.png`), animations: 'disabled' })
    },
    async close(): Promise<void> {
      await browser.close()
      await dsh.dispose()
      await template.remove()
    },
  }
}

export type Stage = Awaited<ReturnType<typeof openStage>>
