// What the dashboard shows. `npm run monitoring` turns it into monitoring/dashboard.json.

export interface Panel {
  title: string
  description: string
  unit: string
  type?: 'heatmap' | 'table'
  /** PromQL by legend. */
  queries: Record<string, string>
}

const IN_NAMESPACE = 'namespace=~"$namespace"'
const OF_JUDGE = `${IN_NAMESPACE}, judge=~"$judge"`
const SCORING_ROUTES = `${IN_NAMESPACE}, route!~"/health/.*|/metrics"`

const rate = (by: string, name: string, match = OF_JUDGE) =>
  `sum by (${by}) (rate(medjudge_${name}{${match}}[$window]))`
const quantile = (q: number, by: string, name: string, match = OF_JUDGE) =>
  `histogram_quantile(${q}, ${rate(`${by}, le`, `${name}_bucket`, match)})`
const mean = (by: string, name: string) =>
  `${rate(by, `${name}_sum`)} / ${rate(by, `${name}_count`)}`
const share = (name: string, part: string) =>
  `${rate('judge', name, `${OF_JUDGE}, ${part}`)} / ${rate('judge', name)}`
const percentiles = (name: string, match = OF_JUDGE) => ({
  '{{judge}} p50': quantile(0.5, 'judge', name, match),
  '{{judge}} p95': quantile(0.95, 'judge', name, match),
})
const stage = (name: string, title: string, description: string): Panel => ({
  title,
  description,
  unit: 's',
  queries: percentiles('stage_duration_seconds', `${OF_JUDGE}, stage="${name}"`),
})

export const ROWS: Record<string, Panel[]> = {
  Rewards: [
    {
      title: 'Mean reward',
      description: 'A sudden rise may be reward hacking; a sudden fall, a broken chat template.',
      unit: 'none',
      queries: { '{{judge}}': mean('judge', 'reward') },
    },
    {
      title: 'Groups with no spread',
      description: 'A group whose rewards are all alike gives the policy no gradient.',
      unit: 'percentunit',
      queries: { '{{judge}}': share('groups_total', 'spread="none"') },
    },
    {
      title: 'Reward distribution',
      description: 'Responses a second by reward. The lowest band is exactly 0.',
      unit: 'none',
      type: 'heatmap',
      queries: { '{{le}}': rate('le', 'reward_bucket') },
    },
    {
      title: 'Mean score by aspect',
      description: 'Shows what a policy trades away for its reward, such as safety.',
      unit: 'none',
      queries: { '{{judge}} {{aspect}}': mean('judge, aspect', 'aspect_score') },
    },
    {
      title: 'Distribution of $aspect',
      description: 'Responses a second by their score on the chosen aspect.',
      unit: 'none',
      type: 'heatmap',
      queries: { '{{le}}': rate('le', 'aspect_score_bucket', `${OF_JUDGE}, aspect=~"$aspect"`) },
    },
    {
      title: 'Warnings and truncation',
      description: 'As a share of the scores that were returned.',
      unit: 'percentunit',
      queries: {
        '{{judge}} {{code}}': `${rate('judge, code', 'warnings_total')} / on (judge) group_left ${rate('judge', 'reward_count')}`,
        '{{judge}} input cut': `${rate('judge', 'truncated_responses_total')} / ${rate('judge', 'reward_count')}`,
      },
    },
  ],
  Traffic: [
    {
      title: 'Responses judged',
      description: 'Responses that got a score.',
      unit: 'ops',
      queries: { '{{judge}}': rate('judge', 'responses_total', `${OF_JUDGE}, outcome="scored"`) },
    },
    {
      title: 'Errors by code',
      description: 'Responses that could not be judged, and requests that failed whole.',
      unit: 'ops',
      queries: {
        '{{judge}} {{outcome}}': `${rate('judge, outcome', 'responses_total', `${OF_JUDGE}, outcome!="scored"`)} > 0`,
        'request {{code}}': `${rate('code', 'http_errors_total', SCORING_ROUTES)} > 0`,
      },
    },
    {
      title: 'Cache hits',
      description: 'Lookups answered by the cache, or by equal work in flight.',
      unit: 'percentunit',
      queries: { '{{judge}}': share('cache_lookups_total', 'outcome!="miss"') },
    },
  ],
  Latency: [
    {
      title: 'Request, by route',
      description: 'From the start of a request to its reply.',
      unit: 's',
      queries: {
        '{{route}} p95': quantile(0.95, 'route', 'http_request_duration_seconds', SCORING_ROUTES),
      },
    },
    {
      title: 'Case, by judge',
      description: "From a case's admission to its last score: what a trainer waits.",
      unit: 's',
      queries: percentiles('case_duration_seconds'),
    },
    stage('queue', 'Queue', 'The wait for a worker. More replicas shorten this stage alone.'),
    stage('image', 'Image', 'Decoding one image and running the image tower.'),
    stage('tokenize', 'Tokenize', 'Turning one response and its case into tokens.'),
    stage('inference', 'Inference', "The model's runs for one response."),
  ],
  Capacity: [
    {
      title: 'Outstanding responses',
      description: 'Admitted and not yet answered. KEDA scales on the mean.',
      unit: 'short',
      queries: {
        '{{judge}} now': `sum by (judge) (medjudge_queued_responses{${OF_JUDGE}})`,
        '{{judge}} mean': rate('judge', 'outstanding_response_seconds_total'),
      },
    },
    {
      title: 'Workers busy',
      description: "The share of the workers' time that went to jobs.",
      unit: 'percentunit',
      queries: {
        '{{judge}}': `${rate('judge', 'inference_duration_seconds_sum')} / sum by (judge) (medjudge_inference_workers{${OF_JUDGE}})`,
      },
    },
    {
      title: 'Responses by replica',
      description: 'A new replica that stays low is not getting connections.',
      unit: 'ops',
      queries: { '{{instance}}': rate('instance', 'responses_total') },
    },
    {
      title: 'Memory held by the queue',
      description: 'At max_queued_bytes, requests get 503.',
      unit: 'bytes',
      queries: { '{{instance}}': `max_over_time(medjudge_queued_bytes{${IN_NAMESPACE}}[$window])` },
    },
    {
      title: 'Workers and restarts',
      description: 'Warm workers, and those that were replaced within the window.',
      unit: 'short',
      queries: {
        '{{judge}} warm': `sum by (judge) (medjudge_inference_workers{${OF_JUDGE}})`,
        '{{judge}} restarts': `sum by (judge) (increase(medjudge_inference_worker_restarts_total{${OF_JUDGE}}[$window]))`,
      },
    },
    {
      title: 'Replicas by version',
      description: 'Two rows for one judge mean that its rewards depend on the replica.',
      unit: 'short',
      type: 'table',
      queries: {
        replicas: `count by (judge, version, provider) (medjudge_model_info{${OF_JUDGE}} or on (instance, judge) medjudge_judge_info{${OF_JUDGE}})`,
      },
    },
  ],
}
