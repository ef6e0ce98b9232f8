global:
  scrape_interval: 5s

scrape_configs:
  - job_name: gridfire
    static_configs:
      - targets: ["server:27701"]
