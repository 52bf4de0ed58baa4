apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: medjudge
  labels:
    app.kubernetes.io/name: medjudge
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: medjudge
  endpoints:
    - port: http
      path: /metrics
      interval: 15s
