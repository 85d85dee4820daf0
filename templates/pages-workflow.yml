# Publishes the site and its kits on GitHub Pages. Once, in the repository's Settings > Pages, set the source to
# "GitHub Actions".
name: Publish the site

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v5
      # The copy that you made the game with. `pitboard init . --github-pages` renews it.
      - name: Install Pitboard
        run: python -m pip install .github/pitboard/*.whl
      - name: Build
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: pitboard build --content . --site-url "$SITE_URL" --out "$RUNNER_TEMP/build"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/build/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
