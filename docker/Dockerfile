# Build from the top of the repository: docker build -f docker/Dockerfile -t ludus .
# The base is any image of Debian 12 or later. Only the libraries that the programs load are taken from it.
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
# The packages change less often than the code, so they are a layer of their own.
COPY scripts/lib/common.sh scripts/lib/packages.sh scripts/lib/
RUN ["bash", "-euc", "source scripts/lib/common.sh; install_packages \"${build_packages[@]}\" tzdata"]
COPY . .
RUN ["docker/make-root", "/image"]

FROM scratch
COPY --from=build /image /
# XDG_DATA_HOME puts the server's data in /var/lib/ludus/server, which is also where `ludus admin` looks for its token.
# SQLite's temporary files go to the volume too, since nothing else can be written.
# A teacher's link holds their key, which does not belong in the container's log.
ENV PATH=/usr/bin \
    LANG=C.UTF-8 \
    XDG_DATA_HOME=/var/lib \
    SQLITE_TMPDIR=/var/lib/ludus \
    LUDUS_NO_TEACHER_LINK=1
USER 7373:7373
WORKDIR /var/lib/ludus
VOLUME /var/lib/ludus
EXPOSE 7373
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["ludus-server", "--health-check"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["ludus-server"]
