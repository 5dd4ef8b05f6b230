---
# Recess at a domain, serving HTTPS itself.
# First load the image: docker load -i recess-*-image.tar.gz
services:
  recess:
    image: localhost/recess:latest
    pull_policy: never
    restart: unless-stopped
    environment:
      RECESS_DOMAIN: games.example.org
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - data:/data
    sysctls:
      # It is not root, and these two ports are below 1024.
      net.ipv4.ip_unprivileged_port_start: 0
    cap_drop:
      - ALL
    ulimits:
      # Each player holds a socket.
      nofile: 65536
volumes:
  data:
