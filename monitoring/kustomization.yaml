# The dashboard, labelled for the Grafana sidecar that kube-prometheus-stack runs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: medjudge-dashboard
    files:
      - medjudge.json=dashboard.json
    options:
      disableNameSuffixHash: true
      labels:
        app.kubernetes.io/name: medjudge
        grafana_dashboard: "1"
