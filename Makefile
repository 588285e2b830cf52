PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-postgres test-webkit bench lint format browser

run: .venv/.run  ## Serve the site. ARGS go to `muster serve`.
	$(BIN)/muster serve $(ARGS)

test: .venv/.dev browser  ## Run every test but the WebKit one. ARGS go to pytest.
	$(BIN)/pytest -q -n auto $(ARGS)

test-postgres: .venv/.dev  ## The storage and HTTP tests, on a PostgreSQL started for them.
	tests/with-postgres $(BIN)/pytest -q -n auto tests/storage tests/web

test-webkit: .venv/.dev  ## One journey in Safari's engine. Needs Debian's webkit2gtk-driver and xvfb.
	xvfb-run --auto-servernum $(BIN)/pytest -q tests/browser/test_webkit.py

bench: .venv/.dev browser  ## Measure the speed targets. ARGS name the parts to run.
	$(BIN)/python -m benchmarks $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/djlint templates --lint
	$(BIN)/lint-imports

format: .venv/.dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

# A Chromium on PATH, else Debian's where we may install it, else Playwright's own.
# Playwright's driver needs libatomic, which a minimal Linux lacks.
browser: .venv/.dev
	@$(BIN)/playwright --version 2>/dev/null || .ci/install libatomic1
	@command -v chromium-headless-shell || command -v chromium \
	|| command -v chromium-browser || command -v google-chrome \
	|| { [ "$$(id -u)" = 0 ] && .ci/install chromium chromium-headless-shell; } \
	|| $(BIN)/playwright install --with-deps chromium || $(BIN)/playwright install chromium

# Checked before anything is made, so that a second try with another Python starts clean.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
	echo "Muster needs Python 3.11 or newer, and $(PYTHON) is $$($(PYTHON) --version 2>&1)."; \
	echo "Name a newer one, as in: make run PYTHON=python3.12"; exit 1; } >&2
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e .
	touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	touch $@ .venv/.run
