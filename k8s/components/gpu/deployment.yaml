apiVersion: apps/v1
kind: Deployment
metadata:
  name: medjudge
spec:
  strategy:
    # A surge pod would wait for ever in a cluster with no spare GPU.
    rollingUpdate:
      maxUnavailable: 1
      maxSurge: 0
  template:
    spec:
      tolerations:
        - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
      containers:
        - name: medjudge
          env:
            # Not `auto`: a pod that fell back to the CPU would give slightly different rewards.
            - {name: MEDJUDGE_DEVICE, value: cuda}
          resources:
            requests:
              cpu: "4"
              memory: 8Gi
            limits:
              cpu: "4"
              memory: 8Gi
              nvidia.com/gpu: 1
