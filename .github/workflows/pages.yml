name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  # Each night, for the puzzles and answers whose day has come. Keep this zone the same as TZ.
  schedule:
    - cron: "17 0 * * *"
      timezone: Europe/Rome
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

env:
  TZ: Europe/Rome

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v6
      - run: make BASE_URL="$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true # for static/.well-known
      - id: deployment
        uses: actions/deploy-pages@v5
