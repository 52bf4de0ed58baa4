# For a Prometheus outside Kubernetes: prometheus --config.file monitoring/prometheus.yaml
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [rules.yaml]
scrape_configs:
  - job_name: medjudge
    static_configs:
      - targets: ["127.0.0.1:8080"]
