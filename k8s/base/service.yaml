apiVersion: v1
kind: Service
metadata:
  name: medjudge
spec:
  selector:
    app.kubernetes.io/name: medjudge
  ports:
    - name: http
      port: 8080
      targetPort: http
      appProtocol: http
