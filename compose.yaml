# A site with PostgreSQL. Its settings go in a file .env beside this one: see docs/installing.md.
services:
  site:
    build:
      context: .
      dockerfile: Containerfile
    env_file:
      - path: .env
        required: false
    environment:
      YAVALI_DATABASE: postgres://yavali@database/yavali
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose one, and put it in .env}
    ports:
      - "80:8080"
      - "443:8080"
    ulimits:
      nofile: 65536
    cap_drop: [ALL]
    # Requests in flight get ten seconds, and then the database is closed.
    stop_grace_period: 30s
    restart: unless-stopped
    depends_on:
      database:
        condition: service_healthy

  database:
    image: docker.io/library/postgres:15
    environment:
      POSTGRES_USER: yavali
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one, and put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since during its first start it listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=yavali]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

volumes:
  database:
