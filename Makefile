PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint benchmark pango

demo: .venv/has-base pango
	$(BIN)/battalia build ecw-royalist --points 750 --print

test: .venv/has-test pango
	$(BIN)/pytest -n auto

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict builder
	$(BIN)/lint-imports

benchmark: .venv/has-dev pango
	$(BIN)/python -m benchmarks

pango:
	@sh .ci/install-pango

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
