# Needs only Python 3.11 or later. Choose one with `make run PYTHON=python3.12`.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# FIDE's reference program, in an environment of its own: we only ever run its commands.
GACRUX := 1.11.65
PEER := $(VENV)/peer/.gacrux-$(GACRUX)
export GACRUX_PYTHON ?= $(VENV)/peer/bin/python
# The project as a user installs it: with the development tools present, it starts more slowly.
PLAIN := $(VENV)/plain/.installed
export PLAIN_PYTHON ?= $(VENV)/plain/bin/python
SUBJECT ?= tiebreaks
SEEDS ?= 1-200

.PHONY: run test lowest lint bench compare messages constraints

# make run ARGS="--port 8001"
run: $(VENV)/.site
	$(BIN)/tbsite serve $(ARGS)

# make test ARGS="tests/events -x"
test: $(VENV)/.dev
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 $(ARGS)

# The tests, with each dependency at the bottom of its range. Needs uv.
lowest:
	uv venv --quiet --clear --python $(PYTHON) $(VENV)/lowest
	uv pip install --quiet --python $(VENV)/lowest --resolution lowest-direct --editable ".[dev,postgresql]"
	$(VENV)/lowest/bin/python -m pytest --numprocesses auto --maxprocesses 4 $(ARGS)

# mypy loads the settings, which would otherwise create the user's data folder.
lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	TBSITE_DATA=$(VENV)/lint-data $(BIN)/mypy
	$(BIN)/lint-imports

# make bench BENCH="FOLDER --only edits"
bench: $(VENV)/.site $(PEER) $(PLAIN)
	$(BIN)/python -m benchmarks $(BENCH)

# make compare SUBJECT=team SEEDS=1-5000
compare: $(VENV)/.site $(PEER)
	$(BIN)/python -m comparisons $(SUBJECT) $(SEEDS) $(ARGS)

# Updates and compiles every catalogue. To add a language: make messages ADD=nl
messages: $(VENV)/.dev
	$(BIN)/python -m translations $(ADD)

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

$(PEER): $(VENV)/.created
	@echo "Installing gacrux $(GACRUX) into $(@D)"
	@$(BIN)/python -m venv --clear $(@D)
	@$(@D)/bin/python -m pip install --quiet --disable-pip-version-check gacrux==$(GACRUX)
	@touch $@

$(PLAIN): $(VENV)/.created pyproject.toml constraints.txt
	@$(BIN)/python -m venv --clear $(@D)
	@$(@D)/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt --editable .
	@touch $@
