apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: medjudge
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: medjudge
  minReplicas: 2
  maxReplicas: 16
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          # CPU stops at 100% however long the queue is, so a low target is what lets pods double.
          averageUtilization: 50
  behavior:
    scaleUp:
      stabilizationWindowSeconds: 0
      policies:
        - {type: Percent, value: 100, periodSeconds: 60}
    scaleDown:
      # The judge is idle for most of a training step, so this must be longer than a step.
      stabilizationWindowSeconds: 1800
      policies:
        - {type: Percent, value: 25, periodSeconds: 300}
