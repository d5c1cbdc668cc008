services:
  bot:
    build: .
    env_file: .env
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    # A database path outside the volume then fails at once, and not silently at the next rebuild.
    read_only: true
    tmpfs: /tmp
    volumes:
      - data:/data
    logging:
      driver: local

volumes:
  data:
