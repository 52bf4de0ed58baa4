apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: medjudge
  labels:
    app.kubernetes.io/name: medjudge
spec:
  scaleTargetRef:
    name: medjudge
  # Never 0: the metric comes from the pods, and a trainer's retries end before a pod is warm.
  minReplicaCount: 2
  maxReplicaCount: 16
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleUp:
          stabilizationWindowSeconds: 0
          # One doubling for each window of the query, so that it sees the last one's effect.
          policies:
            - {type: Percent, value: 100, periodSeconds: 120}
        scaleDown:
          # The judge is idle for most of a training step, so this must be longer than a step.
          stabilizationWindowSeconds: 1800
          policies:
            - {type: Percent, value: 25, periodSeconds: 300}
  triggers:
    - type: prometheus
      name: outstanding-responses
      metricType: AverageValue
      metadata:
        serverAddress: http://prometheus-operated.monitoring.svc:9090
        # The mean number of unanswered responses over two minutes. More pods would not speed up
        # a judge that waits for another server, so those are left out.
        query: >-
          sum(
            rate(medjudge_outstanding_response_seconds_total{namespace="medjudge"}[2m])
            unless on (instance, judge) medjudge_judge_info{kind="upstream"}
          )
        threshold: "64"
        # No data is an error, which holds the replicas where they are. As 0, it would remove them.
        ignoreNullValues: "false"
