apiVersion: apps/v1
kind: Deployment
metadata:
  name: medjudge
spec:
  # No `replicas`: each apply would undo the autoscaler's choice.
  selector:
    matchLabels:
      app.kubernetes.io/name: medjudge
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 25%
  minReadySeconds: 5
  template:
    metadata:
      labels:
        app.kubernetes.io/name: medjudge
    spec:
      # The shutdown delay (10), the deadline (110), and time to write replies and traces (10).
      terminationGracePeriodSeconds: 130
      # Otherwise the Service sets MEDJUDGE_PORT=tcp://..., which is also the name of a setting.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: medjudge
      containers:
        - name: medjudge
          image: medjudge:0.1.0
          args: [serve, --config, /etc/medjudge/config.yaml]
          envFrom:
            # For MEDJUDGE_API_KEY, and the keys of upstream judges.
            - secretRef:
                name: medjudge
                optional: true
          ports:
            - name: http
              containerPort: 8080
          resources:
            requests:
              cpu: "2"
              memory: 3Gi
            limits:
              # One model worker starts for each CPU of this limit. With none, the node's size decides.
              cpu: "2"
              memory: 3Gi
          startupProbe:
            httpGet: {path: /health/live, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          readinessProbe:
            httpGet: {path: /health/ready, port: http}
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 3
          # Patient, because a restart throws away a whole queue of work.
          livenessProbe:
            httpGet: {path: /health/live, port: http}
            periodSeconds: 10
            timeoutSeconds: 10
            failureThreshold: 6
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - {name: config, mountPath: /etc/medjudge, readOnly: true}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: config
          configMap:
            name: medjudge
        - name: tmp
          emptyDir:
            sizeLimit: 2Gi
