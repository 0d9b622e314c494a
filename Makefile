PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-browser test-radio test-system lint bench bench-air

run: .venv/.run
	$(BIN)/foxnet serve --web 127.0.0.1:8073 $(ARGS)

# The tests start hundreds of Pythons, which must not each compile foxnet anew.
test test-browser test-radio bench bench-air: export PYTHONDONTWRITEBYTECODE :=

# There are more workers than cores, as many tests wait for real clocks.
test: .venv/.dev
	$(BIN)/pytest -n 6 --dist worksteal -m "not radio and not browser and not system" $(ARGS)

test-browser: .venv/.dev node_modules/.package-lock.json
	$(BIN)/pytest -n 2 --dist loadfile -m "browser and not radio" $(ARGS)

test-radio: .venv/.dev
	$(BIN)/pytest -m radio $(ARGS)

# Each wait for the guest has a limit of its own.
test-system: .venv/.dev .guest/disk.img
	$(BIN)/pytest -m system --timeout 0 tests/system $(ARGS)

.guest/disk.img: tests/system/build-guest tests/system/agent.py
	mkdir -p .guest
	$(if $(filter 0,$(shell id -u)),,sudo) tests/system/build-guest .guest

lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict foxnet
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc --project jsconfig.json

# It needs a quiet machine.
bench: .venv/.dev
	$(MAKE) --keep-going $(addprefix bench-,compare load growth flood web air)

# These wait for radios or run in simulated time, so they can share it.
bench-air:
	$(MAKE) --keep-going --jobs --output-sync $(addprefix bench-,airtime keyups channel slow)

bench-load: ARGS = rest
bench-%: .venv/.dev
	$(BIN)/python -m benchmarks.$* $(ARGS)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund --loglevel=error

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ .venv/.run
