---
name: Release
"on":
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Let the tests make network namespaces
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Build the packages, and play on each
        run: scripts/test-release packages sources
        env:
          CHROMIUM: /usr/bin/google-chrome
      - name: Draft a release with them
        run: gh release create "$GITHUB_REF_NAME" --draft target/dist/*
        env:
          GH_TOKEN: ${{ github.token }}
