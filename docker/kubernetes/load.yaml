# A load test from several pods at once. The ConfigMap gridfire-load names the server. See docs/kubernetes.md.
apiVersion: batch/v1
kind: Job
metadata:
  name: gridfire-load
spec:
  completionMode: Indexed
  completions: 4
  parallelism: 4
  backoffLimit: 0
  template:
    metadata:
      labels:
        app: gridfire-load
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app: gridfire-load
      containers:
        - name: bots
          image: gridfire
          command: [gridfire-bots]
          args: ["$(SERVER)", "--name=pod$(POD)", --count=16, --ramp=5s, --duration=2m, --wait=1m, --json=-]
          env:
            - name: SERVER
              valueFrom:
                configMapKeyRef: {name: gridfire-load, key: server}
            - name: POD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          resources:
            requests: {cpu: 250m, memory: 64Mi}
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
