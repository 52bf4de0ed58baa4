apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
images:
  - name: medjudge
    newTag: 0.1.0-cuda
patches:
  - path: deployment.yaml
  - target: {kind: HorizontalPodAutoscaler}
    patch: |-
      - {op: replace, path: /spec/maxReplicas, value: 4}
  - target: {kind: ScaledObject}
    patch: |-
      - {op: replace, path: /spec/maxReplicaCount, value: 4}
