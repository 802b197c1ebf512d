services:
  table:
    build: .
    restart: unless-stopped
    # Only this machine, or a proxy on it, gets in. BIND=0.0.0.0 lets your network in.
    ports:
      - "${BIND:-127.0.0.1}:3000:3000"
    environment:
      REDIS_URL: redis://redis:6379
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
      TRUST_PROXY: ${TRUST_PROXY:-}
    volumes:
      - data:/data
    networks: [default, store]
    depends_on:
      redis:
        condition: service_healthy
    # Longer than the server may take to finish the commands in hand.
    stop_grace_period: 30s

  redis:
    image: redis:7.4
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --save ""
    volumes:
      - redis:/data
    networks: [store]
    healthcheck:
      # While it loads its data, Redis answers with an error that redis-cli does not count as one.
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 150

networks:
  # Redis has no password, and nothing but the table can reach it.
  store:
    internal: true

volumes:
  data:
  redis:
