# POSTGRES_PASSWORD=... docker compose -f deploy/compose.yaml up --build
name: mazemates

x-server: &server
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 25s
  depends_on:
    database: { condition: service_healthy }
  environment:
    DATABASE_URL: postgres://mazemates@database/mazemates
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    MAZEMATES_TRUST_PROXY: 172.29.0.10

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: mazemates
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mazemates]
      interval: 2s
      retries: 30
    volumes: ["database:/var/lib/postgresql/data"]

  # The addresses are fixed, so that HAProxy finds a server again after its restart.
  one:
    <<: *server
    networks: { default: { ipv4_address: 172.29.0.11 } }
  two:
    <<: *server
    networks: { default: { ipv4_address: 172.29.0.12 } }
  three:
    <<: *server
    networks: { default: { ipv4_address: 172.29.0.13 } }

  proxy:
    image: haproxy:2.8
    restart: unless-stopped
    ports: ["3000:3000"]
    environment:
      MAZEMATES_LISTEN: ":3000"
      MAZEMATES_SERVER_1: 172.29.0.11:3000
      MAZEMATES_SERVER_2: 172.29.0.12:3000
      MAZEMATES_SERVER_3: 172.29.0.13:3000
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    networks: { default: { ipv4_address: 172.29.0.10 } }

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.0.0/24, ip_range: 172.29.0.128/25 }]

volumes:
  database:
