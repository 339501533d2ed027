# Set POSTGRES_PASSWORD and JUDGECALL_SIGNING_KEY in .env first: docs/operating.md shows how.
services:
  api:
    build: .
    command: ["judgecall", "serve", "--host", "0.0.0.0", "--port", "8000", "--workers", "${JUDGECALL_WORKERS:-2}"]
    environment:
      JUDGECALL_DATABASE_URL: postgresql://judgecall@postgres/judgecall
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      JUDGECALL_REDIS_URL: redis://redis
      JUDGECALL_SIGNING_KEY: ${JUDGECALL_SIGNING_KEY:?set JUDGECALL_SIGNING_KEY in .env, to 64 hex digits}
      JUDGECALL_PUBLIC_URL: ${JUDGECALL_PUBLIC_URL:-}
      JUDGECALL_GAMES: ${JUDGECALL_GAMES:-}
      JUDGECALL_SIGNUP: ${JUDGECALL_SIGNUP:-}
      JUDGECALL_RATE_LIMIT: ${JUDGECALL_RATE_LIMIT:-}
      # A proxy on the host arrives from the network's gateway, and not from 127.0.0.1.
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-${JUDGECALL_GATEWAY:-172.29.84.1}}
    ports:
      - "${JUDGECALL_LISTEN:-127.0.0.1:8000}:8000"
    volumes:
      - backups:/data
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    ulimits:
      nofile: 65536
    init: true
    stop_grace_period: 15s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: judgecall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - ledger:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "judgecall"]
      interval: 5s
      retries: 12
    restart: unless-stopped

  redis:
    image: redis:7
    # It holds nothing that cannot be rebuilt.
    command: ["redis-server", "--save", "", "--maxmemory", "256mb", "--maxmemory-policy", "allkeys-lru"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s
      retries: 12
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: ${JUDGECALL_SUBNET:-172.29.84.0/24}
          gateway: ${JUDGECALL_GATEWAY:-172.29.84.1}

volumes:
  ledger:
  backups:
