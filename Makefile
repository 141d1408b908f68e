PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m uv pip install --quiet --compile-bytecode --python $(BIN)/python -c constraints.txt

.PHONY: demo test lint tools

demo: .venv/.product
	$(BIN)/calibrate demo

# Against a private PostgreSQL that the tests start and stop. PG_BIN=/path/to/bin picks its version.
test: tools
	$(BIN)/pytest -n 2 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

tools: .venv/.dev
	$(BIN)/python -m calibration_pipeline_tests.support.programs postgres pgbouncer chromium

.venv/.made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -c constraints.txt uv
	@touch $@

.venv/.product: .venv/.made pyproject.toml constraints.txt
	$(INSTALL) -e .
	@touch $@

.venv/.dev: .venv/.made pyproject.toml constraints.txt
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.product
