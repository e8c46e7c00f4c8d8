#!/bin/sh
# Starts what compose.yaml describes, or upgrades its servers one at a time. A plain `up` would drain both at once.
set -eu
: "${SITE:?must name the site, as in SITE=games.example.org}"

compose() {
    docker compose --file "$(dirname "$0")/compose.yaml" "$@"
}

compose build
compose up --detach --no-recreate valkey
# If the first does not become ready, the second is left as it is.
for server in first second; do
    compose up --detach --no-deps --wait "$server"
done
# It is replaced only if it has changed, as with another SITE.
compose up --detach proxy
