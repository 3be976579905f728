# cp example.env .env, put the public address in it, and then: docker compose up -d
services:
  ludus:
    # With an `image`, Compose would first look for a stranger's of that name in a registry.
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args:
        BASE: ${BASE:-debian:12-slim}
    ports:
      - "${PUBLISH:-7373}:7373"
    environment:
      LUDUS_PUBLIC_URL: ${LUDUS_PUBLIC_URL:?set it in docker/.env to the address that pupils open, as in example.env}
      LUDUS_TRUSTED_PROXY: ${LUDUS_TRUSTED_PROXY:-}
      LUDUS_SCHOOL_NETWORK: ${LUDUS_SCHOOL_NETWORK:-}
      TZ: ${TZ:-UTC}
      # A search of the school's network does not reach a container.
      LUDUS_NO_DISCOVERY: "1"
    volumes:
      - data:/var/lib/ludus
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # A first process ignores SIGTERM until it has a handler, which the server lacks for its first moments.
    init: true
    # The server takes 5 s at most.
    stop_grace_period: 10s
    restart: unless-stopped
    ulimits:
      nofile: {soft: 65536, hard: 65536}
    logging:
      driver: json-file
      options: {max-size: 10m, max-file: "5"}

volumes:
  data:
    name: ludus-data
