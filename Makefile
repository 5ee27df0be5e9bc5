PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.12
PO := $(wildcard client/locale/*/LC_MESSAGES/*.po)

# The tests start the app hundreds of times, and it would be compiled for each.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test check format translations snapshots pictures bench

play: .venv/.play
	@$(BIN)/tapete

# Three workers keep two cores busy, since many tests wait on other processes.
test: .venv/.dev $(PO:.po=.mo)
	$(BIN)/pytest -q -rfEs -n 3 --dist worksteal

check: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

format: .venv/.dev
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(BIOME) check --write

translations: .venv/.dev
	$(BIN)/python -m scripts.translations

snapshots: .venv/.dev
	UPDATE_SNAPSHOTS=1 $(BIN)/pytest -q tests/tui/test_snapshots.py

pictures: .venv/.dev .venv/.bench
	$(BIN)/python -m scripts.pictures

bench: .venv/.dev .venv/.bench .venv/peers
	@$(BIN)/python -m benchmarks

# The programs that Tapete is measured beside, apart, since they pin libraries of their own.
.venv/peers: | $(BIN)/pip
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet --disable-pip-version-check usolitaire soliterm

%.mo: %.po | .venv/.dev
	$(BIN)/pybabel --quiet compile --input-file $< --output-file $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tapete needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# A player has no Babel. Installing compiles the catalogues.
.venv/.play: pyproject.toml $(PO) | $(BIN)/pip
	@echo "Setting up, once..."
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/.play
