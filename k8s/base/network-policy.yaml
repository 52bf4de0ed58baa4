# Requests hold patient data, so other namespaces are let in, or reached, only by label:
#   kubectl label namespace training medjudge/client=true
#   kubectl label namespace vllm medjudge/upstream=true
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: medjudge
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: medjudge
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: {}
        - namespaceSelector:
            matchLabels:
              medjudge/client: "true"
      ports:
        - {protocol: TCP, port: 8080}
  egress:
    - to:
        - podSelector: {}
        - namespaceSelector:
            matchLabels:
              medjudge/upstream: "true"
    # To any address, because a node-local DNS cache is not a pod.
    - ports:
        - {protocol: UDP, port: 53}
        - {protocol: TCP, port: 53}
