import { sessionOf } from '../input.ts'
import { Refusal } from '../sentences/index.ts'
import type { Service } from '../service.ts'
import type { Api, HttpHandler } from './app.ts'

export function retconApi(service: Service): Api {
  const writing =
    (name: Service['writes'][number]): HttpHandler =>
    async (input, caller, query) => {
      const answer = await service.write(name, input, caller)
      if (answer instanceof Refusal || query.state !== '1' || !('revision' in answer)) return answer
      const state = await service.read('state', sessionOf(input), caller)
      return state instanceof Refusal ? answer : { ...answer, state }
    }
  return {
    prefix: '/api/retcon',
    get: Object.fromEntries(service.reads.map((name) => [name, service.read.bind(service, name)])),
    post: Object.fromEntries(service.writes.map((name) => [name, writing(name)])),
  }
}
