# Each target does its own set-up, in .venv. To choose the Python: make oneshot PYTHON=python3.12
PYTHON ?= python3
BIN = .venv/bin

.PHONY: studio oneshot test stress lint benchmark pictures

oneshot:
	@$(PYTHON) scripts/set_up.py
	$(BIN)/breathless oneshot $(ARGS)

studio:
	@$(PYTHON) scripts/set_up.py
	$(BIN)/breathless studio $(ARGS)

test:
	@$(PYTHON) scripts/set_up.py dev
	$(BIN)/python -m compileall -q generator
	$(BIN)/pytest -n auto $(ARGS)

stress:
	$(MAKE) test ARGS=--thorough

lint:
	@$(PYTHON) scripts/set_up.py dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmark:
	@$(PYTHON) scripts/set_up.py dev benchmark
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.studio
	$(BIN)/python -m benchmarks.variety
	$(BIN)/python -m benchmarks.play
	$(BIN)/python -m benchmarks.zine
	$(BIN)/python -m benchmarks.scaling
	$(BIN)/python -m benchmarks.bulk

pictures:
	@$(PYTHON) scripts/set_up.py dev
	$(BIN)/python scripts/pictures.py
	$(BIN)/python scripts/studio_picture.py
