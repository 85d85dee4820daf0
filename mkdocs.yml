site_name: Pitboard
docs_dir: site
site_dir: build/site
