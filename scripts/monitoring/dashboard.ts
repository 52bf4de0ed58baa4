import { type Panel, ROWS } from './panels.js'

const datasource = { type: 'prometheus', uid: '$datasource' }
const PER_LINE = 3
const WIDTH = 24 / PER_LINE
const HEIGHT = 8
const WINDOWS = ['1m', '5m', '15m', '1h']

const OPTIONS = {
  timeseries: { tooltip: { mode: 'multi', sort: 'desc' } },
  heatmap: { calculate: false, color: { mode: 'scheme', scheme: 'Blues' } },
  table: { showHeader: true },
}

/** Grafana's JSON model of the panels. */
export function dashboard() {
  const panels: object[] = []
  let y = 0
  for (const [title, row] of Object.entries(ROWS)) {
    panels.push({ type: 'row', title, gridPos: { x: 0, y: y++, w: 24, h: 1 } })
    for (const [index, panel] of row.entries()) {
      const x = (index % PER_LINE) * WIDTH
      const top = y + Math.floor(index / PER_LINE) * HEIGHT
      panels.push({ ...modelOf(panel), gridPos: { x, y: top, w: WIDTH, h: HEIGHT } })
    }
    y += Math.ceil(row.length / PER_LINE) * HEIGHT
  }
  return {
    uid: 'medjudge',
    title: 'medjudge',
    schemaVersion: 39,
    graphTooltip: 1,
    refresh: '30s',
    time: { from: 'now-3h', to: 'now' },
    templating: { list: variables() },
    panels: panels.map((panel, index) => ({ id: index + 1, ...panel })),
  }
}

function modelOf({ title, description, unit, type: given, queries }: Panel) {
  const type = given ?? 'timeseries'
  const targets = Object.entries(queries).map(([legendFormat, expr], index) => ({
    refId: String.fromCharCode(65 + index),
    expr,
    legendFormat,
    format: given ?? 'time_series',
    instant: type === 'table',
  }))
  return {
    type,
    title,
    description,
    datasource,
    targets,
    fieldConfig: { defaults: { unit, min: 0 }, overrides: [] },
    options: OPTIONS[type],
    ...(type === 'table' && {
      transformations: [{ id: 'organize', options: { excludeByName: { Time: true } } }],
    }),
  }
}

function variables() {
  const chosen = (value: string) => ({ text: value, value })
  const label = (name: string, series: string) => ({
    name,
    type: 'query',
    datasource,
    query: `label_values(${series}, ${name})`,
    refresh: 2,
    sort: 1,
  })
  // `.*` also matches where the label is absent, as `namespace` is outside Kubernetes.
  const all = { multi: true, includeAll: true, allValue: '.*', current: chosen('$__all') }
  return [
    { name: 'datasource', type: 'datasource', query: 'prometheus' },
    { ...label('namespace', 'medjudge_judge_info'), ...all },
    { ...label('judge', 'medjudge_judge_info'), ...all },
    { ...label('aspect', 'medjudge_aspect_score_count'), current: chosen('accuracy') },
    {
      name: 'window',
      description: 'Choose one that is longer than a training step',
      type: 'custom',
      query: WINDOWS.join(),
      options: WINDOWS.map(chosen),
      current: chosen('5m'),
    },
  ]
}
