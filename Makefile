PYTHON ?= python3
BIN := .venv/bin
TYPESCRIPT := 7.1.2

.PHONY: demo test lint lint-js fuzz fuzz-inputs bench

demo: .venv/.run
	$(BIN)/judgecall demo $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@$(MAKE) --no-print-directory lint-js

# Node is needed for this check alone. The scripts are served as they are written.
lint-js:
ifneq ($(shell command -v npm),)
	npm exec --yes --prefer-offline --package typescript@$(TYPESCRIPT) -- tsc --project tsconfig.json
else ifdef CI
	$(error The JavaScript cannot be type-checked, because Node's npm is not installed)
else
	@echo "Skipped the type check of the JavaScript, because Node's npm is not installed."
endif

fuzz: .venv/.dev
	$(BIN)/python -m benchmarks.fuzz $(ARGS)

fuzz-inputs: .venv/.dev
	FUZZ=10 $(BIN)/pytest -n auto --maxprocesses 4 -m hypothesis $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m benchmarks.engine $(ARGS)

ifneq ($(shell command -v uv),)
CREATE := uv venv --quiet --seed --allow-existing --python $(PYTHON) .venv
INSTALL := uv pip install --quiet --compile-bytecode --python $(BIN)/python
else
CREATE := $(PYTHON) -m venv .venv
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
endif

$(BIN)/python:
	$(CREATE)

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -c constraints.txt -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.run
