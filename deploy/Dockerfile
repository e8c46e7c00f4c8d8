# The server, with the web game inside it. Build from the repository's root: docker build --file deploy/Dockerfile .
FROM node:22-bookworm AS build
COPY --from=rust:1-bookworm /usr/local/cargo /usr/local/cargo
COPY --from=rust:1-bookworm /usr/local/rustup /usr/local/rustup
ENV CARGO_HOME=/usr/local/cargo RUSTUP_HOME=/usr/local/rustup PATH=/usr/local/cargo/bin:$PATH
WORKDIR /source
COPY . .
RUN cargo xtask build server

FROM debian:bookworm-slim
RUN install --directory --owner nobody /data
COPY --from=build /source/target/release/emoji-arcade-server /usr/local/bin/
COPY --from=build /source/target/release/emoji-arcade-server.licences.txt /usr/local/share/doc/
# For rediss://.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
USER nobody
ENV EMOJI_ARCADE_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["emoji-arcade-server", "--listen", "0.0.0.0:8080"]
