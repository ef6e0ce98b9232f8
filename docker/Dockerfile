# The server, with the browser client inside it, and the load tester: with the libraries that they need and nothing else.
#   docker build -f docker/Dockerfile -t gridfire .
ARG BASE=docker.io/library/debian:trixie-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/packages.sh scripts/
# Debian 12's Emscripten is too old for C++20, so a base of that release takes its packages from Debian 13.
RUN find /etc/apt/sources.list* -type f -exec sed -i s/bookworm/trixie/g {} + && \
    bash -ec 'source scripts/packages.sh; need build web emscripten'
COPY . .
# It runs one job for each core, and for each GiB of memory.
RUN ./run web && ./run build gridfire-bots && bash docker/assemble.sh /image

FROM scratch
LABEL org.opencontainers.image.title="Gridfire" \
      org.opencontainers.image.description="The dedicated server of a multiplayer raycaster" \
      org.opencontainers.image.licenses="MIT"
COPY --from=build /image /
ENV PATH=/usr/bin GRIDFIRE_STATE_DIR=/state GRIDFIRE_MAP_DIR=/maps
USER 65532:65532
VOLUME /state
EXPOSE 27700/udp 27700/tcp
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["gridfire-server", "health"]
ENTRYPOINT ["gridfire-server"]
