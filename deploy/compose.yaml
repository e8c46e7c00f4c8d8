# Two servers, Valkey and a TLS proxy. To start or upgrade them: SITE=games.example.org deploy/up.sh
name: emoji-arcade

x-server: &server
  build: { context: .., dockerfile: deploy/Dockerfile }
  depends_on: [valkey]
  healthcheck:
    # The image has no HTTP client.
    test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /readyz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ' 200 ' <&3"]
    interval: 5s
  networks: [inside]
  restart: unless-stopped
  # A little more than --drain-timeout.
  stop_grace_period: 310s

services:
  first:
    <<: *server
    command: [--behind-proxy, --cluster, "redis://valkey:6379", --advertise, "first:8080"]
  second:
    <<: *server
    command: [--behind-proxy, --cluster, "redis://valkey:6379", --advertise, "second:8080"]
  valkey:
    image: valkey/valkey:9
    # The boards live here, so each entry is on the disk before it is acknowledged.
    command: [valkey-server, --appendonly, "yes", --appendfsync, always]
    networks: [inside]
    restart: unless-stopped
    volumes: ["boards:/data"]
  proxy:
    image: caddy:2
    environment:
      SITE: ${SITE:-localhost}
    networks: [inside, outside]
    ports: ["80:80", "443:443"]
    restart: unless-stopped
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

networks:
  inside: { internal: true }
  outside: {}

volumes:
  boards: {}
  certificates: {}
