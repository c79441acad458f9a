name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  # Each night, for the puzzles and answers whose day has come. Keep this zone the same as TZ.
  schedule:
    - cron: "17 0 * * *"
      timezone: "@ZONE@"
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

env:
  # The time zone in which a day begins, such as Europe/Rome.
  TZ: "@ZONE@"
  # Where pip finds Cocco, such as git+https://example.org/you/cocco.git@main
  # Never its bare name, which on PyPI is another project's.
  COCCO_SOURCE: "@SOURCE@"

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
      - name: Install Cocco
        run: |
          if [ -z "$COCCO_SOURCE" ]; then
            echo "::error::Fill in COCCO_SOURCE in .github/workflows/pages.yml with Cocco's git URL."
            exit 1
          fi
          python -m pip install "$COCCO_SOURCE"
      - id: pages
        uses: actions/configure-pages@v6
      - run: cocco build --base-url "$BASE_URL"
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true # for static/.well-known
      - id: deployment
        uses: actions/deploy-pages@v5
