apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: medjudge
labels:
  - pairs:
      app.kubernetes.io/name: medjudge
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - hpa.yaml
  - pdb.yaml
  - network-policy.yaml
# The name gets a hash of the content, so a changed setting rolls the pods.
configMapGenerator:
  - name: medjudge
    files:
      - config.yaml
