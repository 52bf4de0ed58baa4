apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - service-monitor.yaml
  - rules.yaml
  - network-policy.yaml
  - ../../../monitoring
patches:
  # kube-prometheus-stack reads only the monitors and rules that carry its Helm release's name.
  - target: {group: monitoring.coreos.com}
    patch: |-
      - {op: add, path: /metadata/labels/release, value: kube-prometheus-stack}
