# The server with its keeper, Postgres, and Caddy for TLS. The variables come from .env.
name: trine

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: trine
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=trine]
      interval: 5s

  server:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    cap_drop: [ALL]
    depends_on:
      database:
        condition: service_healthy
    env_file: .env
    environment:
      TRINE_DATABASE_URL: postgres://trine:${POSTGRES_PASSWORD}@database/trine
      TRINE_DEPLOYMENT: /run/secrets/deployment
      TRINE_KEEPER_KEYPAIR: /run/secrets/keeper
      TRINE_PROXIES: 1
    secrets: [deployment, keeper]
    # Prometheus on this host reads /metrics here, as the proxy does not pass it on.
    ports:
      - 127.0.0.1:8080:8080

  proxy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [server]
    environment:
      TRINE_DOMAIN: ${TRINE_DOMAIN:?Set it to the host that base_uri names}
      TRINE_UPSTREAM: server:8080
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

secrets:
  deployment:
    file: deployment.json
  keeper:
    file: keeper-keypair.json

volumes:
  database:
  certificates:
