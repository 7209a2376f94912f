FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --profile dist --locked && scripts/build-app target/site-app

FROM docker.io/library/debian:bookworm-slim
# The roots are for the certificate authority, push services and mail; curl is for the health check.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -r /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin yavali \
    && install -d -o yavali -g yavali -m 700 /data
COPY --from=build /source/target/dist/yavali /usr/local/bin/
COPY --from=build /source/target/site-app /usr/local/share/yavali/app

USER 10001:10001
WORKDIR /data
VOLUME /data
# With YAVALI_DOMAIN this one port takes both TLS and plain HTTP, so map 443 and 80 to it.
ENV YAVALI_LISTEN=0.0.0.0:8080 YAVALI_DATABASE=/data/yavali.db YAVALI_APP=/usr/local/share/yavali/app
EXPOSE 8080
HEALTHCHECK --timeout=10s --start-period=30s \
    CMD curl --fail --silent --show-error --noproxy '*' "http://127.0.0.1:${YAVALI_LISTEN##*:}/healthz"
ENTRYPOINT ["yavali"]
CMD ["serve"]
