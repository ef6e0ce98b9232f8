# Finds a place for one player: in a match that has room, or else in a new one.
#   kubectl create -f allocation.yaml -o yaml
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: gridfire
      counters:
        players:
          minAvailable: 1
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: gridfire
