apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: medjudge-scrape
  labels:
    app.kubernetes.io/name: medjudge
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: medjudge
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
          podSelector:
            matchLabels:
              app.kubernetes.io/name: prometheus
      ports:
        - {protocol: TCP, port: 8080}
