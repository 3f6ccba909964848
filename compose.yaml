name: fogbound

services:
  bot:
    # The image checks /healthz itself, so `docker compose up --wait` ends once players can play.
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put your bot's token in .env}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      PICTURES: ${PICTURES:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      LLM_BASE_URL: ${LLM_BASE_URL:-}
      LLM_API_KEY: ${LLM_API_KEY:-}
      LLM_MODELS: ${LLM_MODELS:-}
      LLM_TIMEOUT_SECONDS: ${LLM_TIMEOUT_SECONDS:-}
      LLM_MATCH_CALLS: ${LLM_MATCH_CALLS:-}
      LLM_MATCH_TOKENS: ${LLM_MATCH_TOKENS:-}
      LLM_SERVER_CALLS: ${LLM_SERVER_CALLS:-}
      LLM_SERVER_TOKENS: ${LLM_SERVER_TOKENS:-}
      REDIS_URL: redis://redis:6379
      PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:${HTTP_PORT:-8080}}
    # The agents' API, on this machine alone: tokens should cross a network only through an HTTPS proxy.
    ports:
      - 127.0.0.1:${HTTP_PORT:-8080}:8080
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
