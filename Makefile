# Needs only Python 3.11 or later. Choose one with `make run PYTHON=python3.12`.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint bench constraints

# make run ARGS="--port 8001"
run: $(VENV)/.site
	$(BIN)/tbsite serve $(ARGS)

# make test ARGS="tests/events -x"
test: $(VENV)/.dev
	$(BIN)/python -m pytest $(ARGS)

# mypy loads the settings, which would otherwise create the user's data folder.
lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	TBSITE_DATA=$(VENV)/lint-data $(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(BENCH)

# Pins what is new in pyproject.toml and leaves the other pins alone. Needs uv.
constraints:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make constraints" --quiet --output-file constraints.txt

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Python 3.11 or later is needed, but $(PYTHON) is: $$($(PYTHON) --version 2>&1)"; \
		echo "Name another, as in: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; } >&2
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.site: $(VENV)/.created pyproject.toml constraints.txt
	@echo "Installing the site into $(VENV)"
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.created pyproject.toml constraints.txt
	@echo "Installing the site and the development tools into $(VENV)"
	@$(INSTALL) --editable ".[dev]"
	@touch $@ $(VENV)/.site
