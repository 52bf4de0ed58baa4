apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: medjudge
resources:
  - ../../base
components:
  - ../../components/gpu
