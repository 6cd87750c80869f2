export function apply(ctx) {
  console.log('fixture loaded')
  ctx.effect(() => () => console.log('fixture unloaded'))
}
