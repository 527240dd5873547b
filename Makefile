PYTHON ?= python3
BIN := .venv/bin
# The adapter that `make conform` checks: make conform ADAPTER='node my-adapter.mjs'
ADAPTER ?= $(BIN)/tutto adapter

# How `make test-long` runs the property tests: long, or quick.
PROPERTIES ?= long

# Where `make serve` listens.
PORT ?= 8000

.PHONY: conform test test-long lint docs site has-npm serve pages vectors strength bench check-solution

conform: .venv/.with-base
	$(BIN)/tutto conform -- $(ADAPTER)

test: .venv/.with-test
	$(BIN)/python -m compileall -q tutto_ref tools tests/gallery
	$(BIN)/pytest -n auto

test-long: .venv/.with-test
	$(BIN)/pytest -n auto --long --hypothesis-profile $(PROPERTIES)

lint: .venv/.with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# The editor goes first, since Sphinx would take its page for one of its own.
docs: .venv/.with-test
	rm -rf docs/_build/html/editor
	$(BIN)/sphinx-build -W -n -q --keep-going docs docs/_build/html
	@echo "The pages are in docs/_build/html"

# The manual with its editor. It needs Node and npm, and downloads what the editor loads.
site: has-npm docs
	$(BIN)/python -m tools.editor docs/_build/html/editor

has-npm:
	@command -v npm >/dev/null || { echo "The editor needs Node and npm. 'make docs' builds the rest without."; exit 1; }

serve: site
	@echo "The site is at http://127.0.0.1:$(PORT)/ and the editor at http://127.0.0.1:$(PORT)/editor/ (Ctrl-C stops it)"
	@$(BIN)/python -m http.server --bind 127.0.0.1 --directory docs/_build/html $(PORT)

# The generated files that are committed. Tests fail when they are stale.
pages: .venv/.with-test
	$(BIN)/python -m tools.manual

vectors: .venv/.with-base
	$(BIN)/python -m tools.generated_cases
	$(BIN)/tutto vectors --output conformance/vectors

strength: .venv/.with-dev
	$(BIN)/python -m tools.strength $(MUTATE)
	$(BIN)/python -m tools.manual docs/implementers/strength.md

bench: has-npm .venv/.with-test
	$(BIN)/python -m compileall -q tutto_ref
	$(BIN)/python -m tools.bench
	$(BIN)/python -m tools.manual docs/reference/benchmarks.md

check-solution: .venv/.with-test
	$(BIN)/python -m tools.check_solution
	$(BIN)/python -m tools.manual docs/reference/benchmarks.md

$(BIN)/python:
	$(PYTHON) -m venv .venv

# One stamp for each extra, so that `make conform` installs no more than it needs. An extra has those before it.
.venv/.with-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(if $(filter base,$*),,[$*])'
	$(BIN)/python -m compileall -q tutto_ref
	touch $@ .venv/.with-base $(if $(filter dev,$*),.venv/.with-test)
