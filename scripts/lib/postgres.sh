# A PostgreSQL server of the tests' own, in a temporary folder and on a free loopback port.
# shellcheck shell=bash

postgres_programs() {
  local initdb
  # Debian keeps the server's programs off the PATH.
  initdb=$(find /usr/lib/postgresql -name initdb 2>/dev/null | sort -V | tail -n 1)
  [[ -n $initdb ]] || initdb=$(command -v initdb) || return
  dirname "$initdb"
}

# PostgreSQL refuses to run as root.
run_postgres_program() {
  local as_user=()
  [[ $EUID -ne 0 ]] || as_user=(runuser -u nobody --)
  (cd "$postgres_folder" && "${as_user[@]}" "$(postgres_programs)/$1" "${@:2}")
}

# Sets postgres_url. The caller must see to stop_postgres.
start_postgres() {
  local port password=$RANDOM$RANDOM$RANDOM$RANDOM
  postgres_folder=$(mktemp -d)
  echo "$password" >"$postgres_folder/password"
  [[ $EUID -ne 0 ]] || chown -R nobody "$postgres_folder"
  run_postgres_program initdb -D data -U recess --pwfile=password -A password -E UTF8 --no-locale --no-sync >/dev/null
  for _ in 1 2 3 4 5; do
    port=$((15000 + RANDOM % 5000))
    if run_postgres_program pg_ctl start -D data -l log -w -s \
      -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300"; then
      # shellcheck disable=SC2034 # for the caller
      postgres_url="postgres://recess:$password@127.0.0.1:$port/postgres"
      return
    fi
  done
  cat "$postgres_folder/log" >&2
  fail "PostgreSQL did not start."
}

stop_postgres() {
  [[ -d ${postgres_folder:-} ]] || return 0
  run_postgres_program pg_ctl stop -D data -m immediate -s || true
  rm -rf "$postgres_folder"
}
