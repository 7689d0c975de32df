PYTHON ?= python3
# One for each of two cores. A third starves the browsers, whose waits then run out.
WORKERS ?= 2
BIN := .venv/bin

export STORYBOOK_DISABLE_TELEMETRY := 1
export NPM_CONFIG_UPDATE_NOTIFIER := false
export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: test test-all test-long test-old-node quick lint demo check-demo demo-site parity bench docs dist setup packages

PYTEST := $(BIN)/pytest -n $(WORKERS) --dist worksteal

# Each capability once, on the newest Storybook, and a few on the older ones.
test: lint setup
	$(PYTEST) -m "not matrix" tests evals

# What `make test` leaves out: the matrix of majors, frameworks, builders, hosts and installs.
test-all: setup
	$(PYTEST) -m "matrix and not (long and older)" tests evals

# The longest tests on the older majors, for which CI has no time. Run it before a release.
test-long: setup
	$(PYTEST) -m "long and older" evals

# The command, on whichever Node is first on the PATH. CI runs it on the oldest.
test-old-node: check-demo
	$(PYTEST) -m "not matrix" --storybook 10 evals/command

# All that needs no browser, after a rebuild.
quick: dist lint
	$(PYTEST) tests evals/test_layers.py evals/test_adapter.py

lint: packages
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --exclude '/test_' evals
	PYTHONPATH=src $(BIN)/lint-imports
	$(BIN)/python compile.py --check

demo: dist setup
	PYTHONPATH=src $(BIN)/python -m evals.tour $(PORT)

# Runs the command on a build of the demo. `make check-demo FLAGS=--json` passes flags on.
check-demo: dist setup
	$(BIN)/python -m evals.check_demo $(if $(CHROMIUM),--browser "$$(command -v "$(CHROMIUM)")") $(FLAGS)

demo-site: dist
	$(BIN)/python -m evals.demo_site

# Compares a running Storybook's Controls panel with what the addon offers an agent.
parity: setup
	$(BIN)/python -m evals.parity "$(or $(URL),$(error Usage: make parity URL=http://localhost:6006))"

# `make bench ROWS=size,writes` measures some rows only.
bench: dist setup
	PYTHONPATH=src $(BIN)/python -m evals.bench $(ROWS)

# Rewrites the tool reference, and the diagram in docs/architecture.md.
docs: dist setup
	$(BIN)/python -m evals.reference
	PYTHONPATH=src $(BIN)/python -m evals.stage_diagram

dist: packages
	$(BIN)/python compile.py

setup: packages
	$(BIN)/python -m evals.harness.chromium

packages: .venv/installed node_modules/.package-lock.json

.venv/installed: requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --requirement requirements.lock
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
