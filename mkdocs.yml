site_name: Pitboard
site_description: Rules, rulings and worked examples.
docs_dir: site
site_dir: build/site
# Addresses end in .html, so that the site also opens from a folder.
use_directory_urls: false

theme:
  name: material
  custom_dir: templates/site/theme
  font: false
  favicon: pictures/mark.svg

# The hook adds the pages and the navigation, both made from content/.
hooks:
  - generator/cli/mkdocs_hook.py

# The hook writes the search index too.
plugins: []

# The theme keeps Material's layout and styles, and has a few small scripts in place of its bundle.
# The desk's scripts are joined by generator/racing/desk/scripts.py.
exclude_docs: |
  /assets/images/
  /assets/javascripts/
  /assets/stylesheets/palette.*
  *.map
  /desk/**/*.js

extra_css:
  - styles/kit.css
  - styles/frame.css
  - styles/pages.css
  - styles/prose.css
  - styles/changes.css
  - styles/examples.css
  - styles/season.css
  - styles/get-kit.css
  - styles/offline.css
  - styles/print.css

extra_javascript:
  - {path: scripts/frame.js, defer: true}
  - {path: scripts/search-box.js, defer: true}
  - {path: scripts/enlarge.js, defer: true}
  - {path: scripts/examples.js, defer: true}

validation:
  nav:
    omitted_files: ignore
  links:
    anchors: warn
