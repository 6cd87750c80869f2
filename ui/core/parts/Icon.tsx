/** On DSH's 16 px grid. Its kit lacks half of them, and one hand draws a row of icons best. */
const PATHS = {
  rewind: 'M5.5 2.2 2 5.7l3.5 3.5M2.3 5.7h7.5a4.1 4.1 0 0 1 0 8.2H6',
  edit: 'M10.7 2.3a2.1 2.1 0 0 1 3 3l-7.8 7.8-4.1 1.1 1.1-4.1zM9.5 3.6l2.9 2.9',
  thinking: 'M5.7 11.5c0-1.7-2.4-2.5-2.4-5.3a4.7 4.7 0 0 1 9.4 0c0 2.8-2.4 3.6-2.4 5.3zM6.2 14.3h3.6',
  retract:
    'M6.2 3.2A6.5 6.5 0 0 1 8 3c3.2 0 5.6 2.3 6.8 5a11 11 0 0 1-1.6 2.5M11 12.2A6 6 0 0 1 8 13c-3.2 0-5.6-2.3-6.8-5a10 10 0 0 1 2.9-3.7M6.5 6.6a2 2 0 0 0 2.9 2.9M2 2l12 12',
  regenerate: 'M14 8a6 6 0 1 1-1.9-4.4L14 5.5M14 1.8v3.7h-3.7',
  restore: 'M2 8a6 6 0 1 0 1.9-4.4L2 5.5M2 1.8v3.7h3.7M8 5v3.2l2 1.3',
  delete: 'M2 4h12M5.8 4V2h4.4v2M3.5 4l.6 8.8a1.4 1.4 0 0 0 1.4 1.3h5a1.4 1.4 0 0 0 1.4-1.3l.6-8.8M6.5 7v4M9.5 7v4',
  more: 'M3 7.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1M8 7.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1M13 7.5a.5.5 0 1 0 0 1 .5.5 0 0 0 0-1',
  search: 'M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2M10.7 10.7 14 14',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 14h11',
  copy: 'M2 5.5h8.5V14H2zM5.5 5.5V2H14v8.5h-3.5',
  previous: 'M10 3.5 5.5 8l4.5 4.5',
  next: 'M6 3.5 10.5 8 6 12.5',
  close: 'm3.5 3.5 9 9M12.5 3.5l-9 9',
  continue: 'M2 4h12M2 8h12M2 12h5M10.5 12H14M12.3 10.2 14 12l-1.7 1.8',
  steer: 'M2.5 2.8h11v8H7.3l-2.8 2.6v-2.6h-2zM5.3 5.7h5.4M5.3 8h3.2',
  insert: 'M8 3v10M3 8h10',
  pin: 'M5 2h6M6 2v4.5L3.8 10h8.4L10 6.5V2M8 10v4.5',
  compare: 'M2 3h4.7v10H2zM9.3 3H14v10H9.3z',
  takeOut: 'M2 3h12M2 13h12M5.5 8h5',
  bring: 'M3 2v5.5A2.5 2.5 0 0 0 5.5 10H13M10 7l3 3-3 3',
  replay: 'M2.5 3.5 8 8l-5.5 4.5zM8.5 3.5 14 8l-5.5 4.5z',
  flag: 'M3.5 14V2.5h9l-2 3 2 3h-9',
  target: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 6.7a1.3 1.3 0 1 0 0 2.6 1.3 1.3 0 0 0 0-2.6',
  warning: 'M8 1.7a6.3 6.3 0 1 0 0 12.6A6.3 6.3 0 0 0 8 1.7M8 4.8v3.7M8 11v.1',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="retcon-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
