apiVersion: 1
providers:
  - name: Gridfire
    type: file
    options:
      path: /etc/grafana/dashboards
