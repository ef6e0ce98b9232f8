# One match in each GameServer, and an autoscaler that keeps two empty ones ready. See docs/kubernetes.md.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: gridfire
spec:
  scheduling: Packed
  # An update labels the matches that it has outdated, and each stops after its round.
  allocationOverflow:
    labels:
      gridfire-drain: "true"
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 27700
          protocol: TCPUDP
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      counters:
        players:
          count: 0
          capacity: 64
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "27701"
        spec:
          containers:
            - name: server
              image: gridfire
              env:
                - {name: GRIDFIRE_BOTS, value: "6"}
                - {name: GRIDFIRE_LOG_FORMAT, value: json}
                - {name: GRIDFIRE_OPS_BIND, value: 0.0.0.0}
                - {name: GRIDFIRE_KEY_FILE, value: /key/server.key}
              resources:
                requests: {cpu: 250m, memory: 64Mi}
                limits: {memory: 256Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
                seccompProfile: {type: RuntimeDefault}
              volumeMounts:
                - {name: state, mountPath: /state}
                - {name: key, mountPath: /key, readOnly: true}
          volumes:
            - {name: state, emptyDir: {}}
            # Addresses and ports are reused, so with a key for each pod players would be warned at every visit.
            - {name: key, secret: {secretName: gridfire-key}}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: gridfire
spec:
  fleetName: gridfire
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 50
