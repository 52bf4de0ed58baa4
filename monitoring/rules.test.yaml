# promtool test rules monitoring/rules.test.yaml
# Where a test has two judges, `a` must alert and the others must not.
rule_files: [rules.yaml]
evaluation_interval: 1m
group_eval_order: [medjudge.recording, medjudge.service, medjudge.rewards]
tests:
  - name: down only when every replica is
    interval: 1m
    input_series:
      - series: up{job="medjudge", namespace="m", instance="1"}
        values: 1 0x20
      - series: up{job="medjudge", namespace="m", instance="2"}
        values: 1x10 0x10
    alert_rule_test:
      - {alertname: MedjudgeDown, eval_time: 10m, exp_alerts: []}
      - alertname: MedjudgeDown
        eval_time: 14m
        exp_alerts:
          - exp_labels: {namespace: m, severity: critical}
            exp_annotations:
              summary: No medjudge replica can be scraped.

  - name: down when there is no replica to scrape
    interval: 1m
    input_series:
      - series: up{job="other"}
        values: 1x10
    alert_rule_test:
      - alertname: MedjudgeDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: medjudge, severity: critical}
            exp_annotations:
              summary: No medjudge replica can be scraped.

  - name: the service's errors count, and the caller's do not
    interval: 1m
    input_series:
      - series: medjudge_responses_total{judge="a", outcome="scored"}
        values: 0+95x30
      - series: medjudge_responses_total{judge="a", outcome="deadline_exceeded"}
        values: 0+5x30
      - series: medjudge_responses_total{judge="b", outcome="scored"}
        values: 0+50x30
      - series: medjudge_responses_total{judge="b", outcome="invalid_reference"}
        values: 0+50x30
      - series: medjudge_responses_total{judge="b", outcome="internal"}
        values: 0x30
      - series: medjudge_responses_total{judge="idle", outcome="internal"}
        values: 0x30
    alert_rule_test:
      - alertname: MedjudgeScoringErrors
        eval_time: 20m
        exp_alerts:
          - exp_labels: {judge: a, severity: critical}
            exp_annotations:
              summary: a fails to score 5% of responses.

  - name: one burst of refusals alerts, and a failed readiness probe does not
    interval: 1m
    input_series:
      - series: medjudge_http_errors_total{route="/score", code="overloaded"}
        values: 0x9 300x30
      - series: medjudge_http_errors_total{route="/health/ready", code="overloaded"}
        values: 0+20x40
      - series: medjudge_http_errors_total{route="/score", code="invalid_request"}
        values: 0+20x40
    alert_rule_test:
      - {alertname: MedjudgeQueueFull, eval_time: 9m, exp_alerts: []}
      - alertname: MedjudgeQueueFull
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Requests were refused with 503, because the queue was full.
      - {alertname: MedjudgeQueueFull, eval_time: 30m, exp_alerts: []}

  - name: slow bursts alert through the idle time between them
    interval: 1m
    input_series:
      - series: medjudge_case_duration_seconds_bucket{judge="a", le="60"}
        values: 0x4 80x9 160x9 240x9
      - series: medjudge_case_duration_seconds_bucket{judge="a", le="120"}
        values: 0x4 100x9 200x9 300x9
      - series: medjudge_case_duration_seconds_bucket{judge="a", le="+Inf"}
        values: 0x4 100x9 200x9 300x9
      - series: medjudge_case_duration_seconds_bucket{judge="b", le="60"}
        values: 0x4 99x9 198x9 297x9
      - series: medjudge_case_duration_seconds_bucket{judge="b", le="120"}
        values: 0x4 100x9 200x9 300x9
      - series: medjudge_case_duration_seconds_bucket{judge="b", le="+Inf"}
        values: 0x4 100x9 200x9 300x9
    alert_rule_test:
      - {alertname: MedjudgeSlow, eval_time: 7m, exp_alerts: []}
      - alertname: MedjudgeSlow
        eval_time: 23m
        exp_alerts:
          - exp_labels: {judge: a, severity: warning}
            exp_annotations:
              summary: One case in 20 waits over a minute for a, and nears its deadline.

  - name: saturation is busy time over workers
    interval: 1m
    input_series:
      - series: medjudge_inference_duration_seconds_sum{judge="a", job="read"}
        values: 0+100x50
      - series: medjudge_inference_duration_seconds_sum{judge="a", job="embed"}
        values: 0+14x50
      - series: medjudge_inference_workers{judge="a"}
        values: 2x50
      - series: medjudge_inference_duration_seconds_sum{judge="b", job="read"}
        values: 0+114x50
      - series: medjudge_inference_workers{judge="b"}
        values: 4x50
    alert_rule_test:
      - {alertname: MedjudgeSaturated, eval_time: 20m, exp_alerts: []}
      - alertname: MedjudgeSaturated
        eval_time: 40m
        exp_alerts:
          - exp_labels: {judge: a, severity: warning}
            exp_annotations:
              summary: The workers of a are busy 95% of the time.

  - name: three restarts alert, and two do not
    interval: 1m
    input_series:
      - series: medjudge_inference_worker_restarts_total{judge="a"}
        values: 0x15 1 2 3x10
      - series: medjudge_inference_worker_restarts_total{judge="b"}
        values: 0x15 1 2x10
    alert_rule_test:
      - alertname: MedjudgeWorkersRestarting
        eval_time: 20m
        exp_alerts:
          - exp_labels: {judge: a, severity: warning}
            exp_annotations:
              summary: Workers of a keep ending; check the memory limit.

  - name: a jump in reward alerts; steady learning and a handful of responses do not
    interval: 1m
    input_series:
      - series: medjudge_reward_count{judge="a"}
        values: 0+100x220
      - series: medjudge_reward_sum{judge="a"}
        values: 0+40x180 7290+90x39
      - series: medjudge_reward_count{judge="learning"}
        values: 0+100x220
      - series: medjudge_reward_sum{judge="learning"}
        values: 0+30x60 1836+36x59 4002+42x59 6528+48x39
      - series: medjudge_reward_count{judge="few"}
        values: 0+10x220
      - series: medjudge_reward_sum{judge="few"}
        values: 0+4x180 729+9x39
    alert_rule_test:
      - {alertname: MedjudgeRewardDrift, eval_time: 175m, exp_alerts: []}
      - alertname: MedjudgeRewardDrift
        eval_time: 200m
        exp_alerts:
          - exp_labels: {judge: a, severity: warning}
            exp_annotations:
              summary: The mean reward of a moved suddenly; read some responses.

  - name: flat groups count however they were sent
    interval: 1m
    input_series:
      - series: medjudge_groups_total{judge="a", sent="together", spread="none"}
        values: 0+5x40
      - series: medjudge_groups_total{judge="a", sent="apart", spread="none"}
        values: 0+4x40
      - series: medjudge_groups_total{judge="a", sent="apart", spread="some"}
        values: 0+1x40
      - series: medjudge_groups_total{judge="b", sent="together", spread="none"}
        values: 0+5x40
      - series: medjudge_groups_total{judge="b", sent="together", spread="some"}
        values: 0+5x40
      - series: medjudge_groups_total{judge="few", sent="together", spread="none"}
        values: 0+1x40
    alert_rule_test:
      - alertname: MedjudgeFlatGroups
        eval_time: 35m
        exp_alerts:
          - exp_labels: {judge: a, severity: warning}
            exp_annotations:
              summary: 90% of the groups of a give no gradient.

  - name: truncation is a share of the scores
    interval: 1m
    input_series:
      - series: medjudge_truncated_responses_total{judge="a"}
        values: 0+20x40
      - series: medjudge_reward_count{judge="a"}
        values: 0+100x40
      - series: medjudge_truncated_responses_total{judge="b"}
        values: 0+20x40
      - series: medjudge_reward_count{judge="b"}
        values: 0+1000x40
    alert_rule_test:
      - alertname: MedjudgeTruncating
        eval_time: 35m
        exp_alerts:
          - exp_labels: {judge: a, severity: warning}
            exp_annotations:
              summary: a cuts the input of 20% of responses.

  - name: mixed versions alert if they outlast a rollout
    interval: 1m
    input_series:
      - series: medjudge_judge_info{judge="a", version="old", instance="1"}
        values: 1x20
      - series: medjudge_judge_info{judge="a", version="new", instance="2"}
        values: 1x20
      - series: medjudge_judge_info{judge="b", version="old", instance="1"}
        values: 1x4 stale
      - series: medjudge_judge_info{judge="b", version="new", instance="2"}
        values: 1x20
      - series: medjudge_judge_info{judge="b", version="new", instance="3"}
        values: 1x20
    alert_rule_test:
      - alertname: MedjudgeMixedVersions
        eval_time: 15m
        exp_alerts:
          - exp_labels: {judge: a, severity: warning}
            exp_annotations:
              summary: Replicas serve different versions of a, so one group can be scored by two.
