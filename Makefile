PYTHON ?= python3
BIN := .venv/bin
CLUSTER := .tools/cluster
INSTALL := $(BIN)/python -m uv pip install --quiet --compile-bytecode --python $(BIN)/python -c constraints.txt

.PHONY: bench bench-shapes cluster-test demo quick test soak lint tools

demo: .venv/.product
	$(BIN)/calibrate demo

# The tests that need no server or browser, less the slowest: under a minute.
quick: .venv/.dev
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not server and not slow"

# Against a private PostgreSQL that the tests start and stop. PG_BIN=/path/to/bin picks its version.
test: tools
	$(BIN)/pytest -n 3 --dist worksteal

# A backfill on Redis and two Celery workers, one of which is killed.
cluster-test: $(CLUSTER)/.made
	$(CLUSTER)/bin/python -m calibration_pipeline_tests.support.programs postgres redis
	$(CLUSTER)/bin/pytest -rP --show-capture=stdout calibration_pipeline_tests/cluster/test_*.py

# Kills, restarts, application load and years of publishing, at full size. `make test` runs a share of each.
soak: .venv/.dev
	$(BIN)/python -m calibration_pipeline_tests.support.programs postgres
	CALIBRATION_SOAK=full $(BIN)/pytest -s calibration_pipeline_tests/warehouse/publish/test_soak.py

# Beside the script that the pipeline replaces; then every command on other shapes of table.
bench: tools
	$(BIN)/python -m benchmarks.speed

bench-shapes: tools
	$(BIN)/python -m benchmarks.shapes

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

# An environment of its own: dagster-celery requires one exact Dagster, older than the one in .venv,
# and that one an older protobuf. So their pins are left out, and the extra's decide.
$(CLUSTER)/.made: .venv/.made pyproject.toml constraints.txt
	$(BIN)/python -m uv venv --quiet --allow-existing --python $(BIN)/python $(CLUSTER)
	grep -Ev '^(dagster(-graphql|-pipes|-shared|-webserver)?|grpcio-health-checking|protobuf)==' constraints.txt > $(CLUSTER)/constraints.txt
	$(BIN)/python -m uv pip install --quiet --compile-bytecode --python $(CLUSTER)/bin/python -c $(CLUSTER)/constraints.txt -e '.[celery]' hypothesis pytest
	@touch $@
