# Each target installs what it lacks. docs/development.md describes them.

PYTHON ?= python3
WORKERS ?= 2
ifndef UV
UV := $(if $(shell command -v uv),uv,.tools/bin/uv)
endif
export UV
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/pytest -n $(WORKERS) --dist worksteal
NPM := $(BIN)/python packaging/npm.py $(UV)

PACKAGES := .venv/.installed
NODE_MODULES := frontend/node_modules/.installed
PAGE := backend/whileaway/static/index.html
# Folders too, so that removing a file counts as a change.
PAGE_SOURCES := $(shell find frontend -mindepth 1 -name node_modules -prune -o -print)
API_TYPES := frontend/src/api/schema.d.ts
WRITE_API_TYPES := $(BIN)/python -m whileaway.api.schema | $(NPM) run --silent api-types

.PHONY: run test test-all lint format api-types fresh-api-types test-tools
.DELETE_ON_ERROR:

run: $(PACKAGES) $(PAGE)
	$(BIN)/python packaging/system_packages.py
	$(BIN)/whileaway

test: lint test-tools $(PAGE)
	$(PYTEST) -m "not slow"

test-all: lint test-tools $(PAGE)
	$(PYTEST)

lint: $(PACKAGES) $(NODE_MODULES) fresh-api-types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --platform linux
	$(BIN)/mypy --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports --no-logo
	$(NPM) run check

api-types: $(PACKAGES) $(NODE_MODULES)
	$(WRITE_API_TYPES)

fresh-api-types: $(PACKAGES) $(NODE_MODULES)
	@kept=$$(mktemp) && cp -p $(API_TYPES) "$$kept" && \
	trap 'cp -p "$$kept" $(API_TYPES); rm "$$kept"' EXIT && \
	$(WRITE_API_TYPES) && \
	{ diff -u "$$kept" $(API_TYPES) || { echo 'The API types are stale. Run `make api-types`.' >&2; exit 1; }; }

format: $(PACKAGES) $(NODE_MODULES)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(NPM) run format

test-tools: $(PACKAGES)
	$(BIN)/python packaging/system_packages.py --tests

.tools/bin/uv:
	$(PYTHON) packaging/install_uv.py

$(PACKAGES): pyproject.toml | $(filter .tools/bin/uv,$(UV))
	$(UV) sync
	touch $@

$(NODE_MODULES): frontend/package.json frontend/package-lock.json | $(PACKAGES)
	$(NPM) install --no-save --include=dev
	touch $@

$(PAGE): $(NODE_MODULES) $(PAGE_SOURCES)
	$(NPM) run build
