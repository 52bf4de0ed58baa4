# Written by `npm run monitoring` from monitoring/rules.yaml.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: medjudge
  labels:
    app.kubernetes.io/name: medjudge
spec:
  groups:
    - name: medjudge.recording
      rules:
        - record: judge:medjudge_responses:rate15m
          expr: sum by (namespace, judge) (rate(medjudge_responses_total[15m]))
        - record: judge:medjudge_failed_responses:ratio15m
          expr: |
            sum by (namespace, judge) (
              rate(medjudge_responses_total{outcome=~"inference_failed|upstream_failed|deadline_exceeded|internal"}[15m])
            ) / (judge:medjudge_responses:rate15m > 0)
        - record: judge:medjudge_case_duration_seconds:p95_15m
          expr: |
            histogram_quantile(0.95,
              sum by (namespace, judge, le) (rate(medjudge_case_duration_seconds_bucket[15m]))
            ) >= 0
        - record: judge:medjudge_worker_busy:ratio15m
          expr: |
            sum by (namespace, judge) (rate(medjudge_inference_duration_seconds_sum[15m]))
            / (sum by (namespace, judge) (medjudge_inference_workers) > 0)
        - record: judge:medjudge_rewards:increase15m
          expr: sum by (namespace, judge) (increase(medjudge_reward_count[15m]))
        - record: judge:medjudge_reward:mean15m
          expr: |
            sum by (namespace, judge) (increase(medjudge_reward_sum[15m]))
            / (judge:medjudge_rewards:increase15m > 0)
        - record: judge:medjudge_reward:mean3h
          expr: |
            sum by (namespace, judge) (increase(medjudge_reward_sum[3h]))
            / (sum by (namespace, judge) (increase(medjudge_reward_count[3h])) > 0)
        - record: judge:medjudge_groups:increase15m
          expr: sum by (namespace, judge) (increase(medjudge_groups_total[15m]))
        - record: judge:medjudge_flat_groups:ratio15m
          expr: |
            sum by (namespace, judge) (increase(medjudge_groups_total{spread="none"}[15m]))
            / (judge:medjudge_groups:increase15m > 0)
        - record: judge:medjudge_truncated_responses:ratio15m
          expr: |
            sum by (namespace, judge) (increase(medjudge_truncated_responses_total[15m]))
            / (judge:medjudge_rewards:increase15m > 0)
    - name: medjudge.service
      rules:
        - alert: MedjudgeDown
          expr: (sum by (namespace) (up{job="medjudge"}) or 0 * absent(up{job="medjudge"})) < 1
          for: 2m
          labels:
            severity: critical
          annotations:
            summary: No medjudge replica can be scraped.
        - alert: MedjudgeScoringErrors
          expr: judge:medjudge_failed_responses:ratio15m > 0.01
          for: 2m
          labels:
            severity: critical
          annotations:
            summary: "{{ $labels.judge }} fails to score {{ $value | humanizePercentage }} of responses."
        - alert: MedjudgeQueueFull
          expr: |
            sum by (namespace) (
              increase(medjudge_http_errors_total{code="overloaded", route!~"/health/.*"}[15m])
            ) > 0
          labels:
            severity: critical
          annotations:
            summary: Requests were refused with 503, because the queue was full.
        - alert: MedjudgeSlow
          expr: judge:medjudge_case_duration_seconds:p95_15m > 60
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: One case in 20 waits over a minute for {{ $labels.judge }}, and nears its deadline.
        - alert: MedjudgeSaturated
          expr: judge:medjudge_worker_busy:ratio15m > 0.9
          for: 15m
          labels:
            severity: warning
          annotations:
            summary: The workers of {{ $labels.judge }} are busy {{ $value | humanizePercentage }} of the time.
        - alert: MedjudgeWorkersRestarting
          expr: sum by (namespace, judge) (increase(medjudge_inference_worker_restarts_total[15m])) > 2.5
          labels:
            severity: warning
          annotations:
            summary: Workers of {{ $labels.judge }} keep ending; check the memory limit.
    - name: medjudge.rewards
      rules:
        - alert: MedjudgeRewardDrift
          expr: |
            abs(judge:medjudge_reward:mean15m - judge:medjudge_reward:mean3h) > 0.15
            and judge:medjudge_rewards:increase15m > 500
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: The mean reward of {{ $labels.judge }} moved suddenly; read some responses.
        - alert: MedjudgeFlatGroups
          expr: judge:medjudge_flat_groups:ratio15m > 0.8 and judge:medjudge_groups:increase15m > 50
          for: 15m
          labels:
            severity: warning
          annotations:
            summary: "{{ $value | humanizePercentage }} of the groups of {{ $labels.judge }} give no gradient."
        - alert: MedjudgeTruncating
          expr: |
            judge:medjudge_truncated_responses:ratio15m > 0.1
            and judge:medjudge_rewards:increase15m > 500
          for: 15m
          labels:
            severity: warning
          annotations:
            summary: "{{ $labels.judge }} cuts the input of {{ $value | humanizePercentage }} of responses."
        - alert: MedjudgeMixedVersions
          expr: count by (namespace, judge) (group by (namespace, judge, version) (medjudge_judge_info)) > 1
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: Replicas serve different versions of {{ $labels.judge }}, so one group can be scored by two.
