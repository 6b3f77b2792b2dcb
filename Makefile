PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo site test lint benchmark samples pango

demo: .venv/has-base pango
	$(BIN)/battalia build ecw-royalist --points 750 --print

# Needs Node. A club's own: make site LISTS="my-list.yaml other.yaml" EVENT=cup.yaml
LISTS =
EVENT =
site: .venv/has-base node_modules/installed
	$(BIN)/python -m battalia.site.making $(if $(LISTS),--lists="$$LISTS") $(if $(EVENT),--event="$$EVENT")

# Without npm, neither the site nor the page's accessibility is tested.
test: .venv/has-test pango $(if $(shell command -v npm),node_modules/installed)
	$(BIN)/pytest -n auto

# Needs Node, to check the page's script.
lint: .venv/has-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict builder
	$(BIN)/lint-imports
	npm run --silent lint

benchmark: .venv/has-dev pango
	$(BIN)/python -m benchmarks

# Needs Chromium, and pdftoppm from Poppler.
samples: .venv/has-test pango
	$(BIN)/python docs/photograph_page.py
	$(BIN)/battalia print lists/pike-and-shotte/examples/kings-army.yaml -o output/samples/pack.pdf --force
	cd output/samples && for page in 1:roster 2:cards 4:reference 6:flags; do \
	  pdftoppm -png -r 70 -singlefile -f $${page%:*} -l $${page%:*} pack.pdf $${page#*:}; done
	pdftoppm -png -r 130 -singlefile -f 2 -l 2 -x 45 -y 530 -W 985 -H 455 output/samples/pack.pdf output/samples/three-cards

pango:
	@sh .ci/install-pango

node_modules/installed: package.json
	npm install --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@

.venv/created: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	  echo "Battalia needs Python 3.11 or later, and '$(PYTHON)' is older or missing." \
	    "Name a newer one: make $(MAKECMDGOALS) PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv
	@touch $@

# A stamp for each extra, so that the demo does not wait for the test tools.
.venv/has-base .venv/has-test .venv/has-dev: .venv/has-%: .venv/created
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(subst [base],,[$*])'
	@touch $@
