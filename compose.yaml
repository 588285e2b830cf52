# Muster on PostgreSQL. Set POSTGRES_PASSWORD (letters and digits), then: docker compose up -d
services:
  muster:
    build: .
    command: [muster, serve, --host, 0.0.0.0, --workers, "2"]
    environment:
      MUSTER_DATABASE_URL: postgresql://muster:${POSTGRES_PASSWORD:?}@database/muster
      MUSTER_BASE_URL: ${MUSTER_BASE_URL:-}
      MUSTER_TRUSTED_PROXIES: ${MUSTER_TRUSTED_PROXIES:-}
      MUSTER_PHOTO_UPLOADS: ${MUSTER_PHOTO_UPLOADS:-}
    ports: ["8000:8000"]
    volumes: ["backups:/data"]
    depends_on:
      database: {condition: service_healthy}
    restart: unless-stopped
  database:
    image: postgres:17
    environment:
      POSTGRES_USER: muster
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, muster]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
  backups:
