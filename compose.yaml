name: fogbound

services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put your bot's token in .env}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      REDIS_URL: redis://redis:6379
    depends_on:
      redis:
        condition: service_healthy

  # No port is published: only the bot can reach it.
  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - matches:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 2m

volumes:
  matches:
