# Publishes the static site. In the repository's settings, set Pages' source to "GitHub Actions".
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: "22"
      # A club names its own files in the repository's variables.
      - run: make site LISTS="$CLUB_LISTS" EVENT="$CLUB_EVENT"
        env:
          CLUB_LISTS: ${{ vars.LISTS }}
          CLUB_EVENT: ${{ vars.EVENT }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: output/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publishing.outputs.page_url }}
    steps:
      - id: publishing
        uses: actions/deploy-pages@v4
