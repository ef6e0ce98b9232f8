# docker compose up -d                          a public match with bots
# docker compose --profile monitoring up -d     with Prometheus and a Grafana dashboard
# docker compose --profile https up -d          with HTTPS for the browser client, on the DOMAIN in .env
# docker compose run --rm load                  a load test against it
#
# Settings go in a file named .env beside this one, as in GRIDFIRE_NAME=Friday. docs/settings.md lists them.
name: gridfire

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

services:
  server:
    <<: *locked-down
    image: gridfire
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    # The whole file goes in, so that the server sees a misspelt setting and refuses to start.
    env_file:
      - {path: .env, required: false}
    environment:
      GRIDFIRE_BOTS: ${GRIDFIRE_BOTS:-6}
      GRIDFIRE_PASSWORD: ${GRIDFIRE_PASSWORD:-}
      GRIDFIRE_PORT: ${GRIDFIRE_PORT:-27700}
      GRIDFIRE_OPS_BIND: 0.0.0.0
      GRIDFIRE_OPS_PORT: "27701"
      GRIDFIRE_TRUSTED_PROXY: ${GRIDFIRE_TRUSTED_PROXY:-${PROXY_NETWORK:-10.27.70}.3}
      GRIDFIRE_PUBLIC_URL: ${GRIDFIRE_PUBLIC_URL:-${DOMAIN:+https://${DOMAIN}/}}
    networks:
      default:
      proxied: {ipv4_address: "${PROXY_NETWORK:-10.27.70}.2"}
    ports:
      - ${GRIDFIRE_PORT:-27700}:${GRIDFIRE_PORT:-27700}/udp
      - ${GRIDFIRE_PORT:-27700}:${GRIDFIRE_PORT:-27700}/tcp
      - 127.0.0.1:${GRIDFIRE_OPS_PORT:-27701}:27701/tcp
    volumes:
      - state:/state
      - ./maps:/maps:ro

  load:
    <<: *locked-down
    image: gridfire
    pull_policy: never
    profiles: [load]
    depends_on: [server]
    # On the server's own loopback, where the limits for each address do not apply.
    network_mode: service:server
    healthcheck: {disable: true}
    entrypoint:
      - gridfire-bots
      - 127.0.0.1:${GRIDFIRE_PORT:-27700}
      - --ops=127.0.0.1:27701
      - --wait=30s
      - --password
      - ${GRIDFIRE_PASSWORD:-}
    command: [--count=32, --duration=60s]

  caddy:
    <<: *locked-down
    profiles: [https]
    image: docker.io/library/caddy:2.8
    restart: unless-stopped
    cap_add: [NET_BIND_SERVICE]
    environment:
      DOMAIN: ${DOMAIN:-localhost}
      UPSTREAM: ${PROXY_NETWORK:-10.27.70}.2:${GRIDFIRE_PORT:-27700}
    networks:
      default:
      proxied: {ipv4_address: "${PROXY_NETWORK:-10.27.70}.3"}
    ports: ["80:80", "443:443"]
    tmpfs: [/config]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  prometheus:
    <<: *locked-down
    profiles: [monitoring]
    image: docker.io/prom/prometheus:v2.53.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - prometheus:/prometheus

  grafana:
    <<: *locked-down
    profiles: [monitoring]
    image: docker.io/grafana/grafana:11.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    # It has no accounts, and so no password: whoever reaches the host's loopback may look, and no one may edit.
    environment:
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/gridfire.json
    tmpfs: [/tmp]
    volumes:
      - ./monitoring/grafana-datasource.yaml:/etc/grafana/provisioning/datasources/gridfire.yaml:ro
      - ./monitoring/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/gridfire.yaml:ro
      - ./monitoring/dashboard.json:/etc/grafana/dashboards/gridfire.json:ro
      - grafana:/var/lib/grafana

networks:
  # It gives Caddy an address that nothing else can have, so that the server can believe what comes from it.
  # If this machine already uses the range, give PROXY_NETWORK another in .env.
  proxied:
    internal: true
    ipam:
      config: [{subnet: "${PROXY_NETWORK:-10.27.70}.0/29"}]

volumes:
  state:
  certificates:
  prometheus:
  grafana:
