PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint fuzz fuzz-inputs bench

demo: .venv/.run
	$(BIN)/judgecall demo $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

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
