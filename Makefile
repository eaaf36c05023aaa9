PYTHON ?= python$(shell cat .python-version)
INSTALL = $(BIN)/pip install --quiet --no-compile
INSTALLED := .venv/.installed
BIN := .venv/bin

# DVC's stages call `python`, which must be this environment's.
export PATH := $(CURDIR)/$(BIN):$(PATH)
export MLFLOW_DISABLE_TELEMETRY := true
# Compiling every installed module takes minutes, so Python keeps just those that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint repro recount prefect mlflow dask promote promote-dialogue promote-voice promote-reading \
	benchmark benchmark-flows

run: $(INSTALLED)  ## Run the smoke profile, then attribute the sample story
	$(BIN)/python -m flows reproduce --profile smoke
	$(BIN)/quoth attribute data/sample/story.txt
	@echo "The smoke report is runs/smoke/reports/results.md. The real one is reports/results.md."

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses 2 --dist loadgroup --no-loadscope-reorder

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

repro: $(INSTALLED)  ## Run the cpu profile on the real data
	$(BIN)/dvc repro

recount: $(INSTALLED)  ## Update the reports for `dialogue`, with no other model trained
	$(BIN)/dvc repro calibrate predict_quoteli predict_untrained fetch_release second_pass_given
	mkdir -p models/voices
	test -d models/voices/idiolect || cp -r src/quoth/voices/idiolect/shipped models/voices/idiolect
	$(BIN)/dvc repro --single-item second_pass_built@idiolect second_pass_built@idiolect-style
	$(BIN)/python -m tasks.recount data reports

prefect: $(INSTALLED)  ## Serve Prefect's UI and the flows, with watch-pdnc on its schedule
	$(BIN)/python -m flows serve --port $(or $(PORT),4200) $(OPTIONS)

mlflow: $(INSTALLED)  ## Import the committed reports into MLflow, and serve its UI
	$(BIN)/python -m tasks.tracking
	MLFLOW_SERVER_ENABLE_JOB_EXECUTION=false MLFLOW_ENABLE_AI_GATEWAY=false \
		$(BIN)/mlflow ui --host 127.0.0.1 --port $(or $(PORT),5000) --workers 1

dask: $(INSTALLED)  ## Serve a Dask scheduler, with a worker for each core
	$(BIN)/python -m flows cluster --port $(or $(PORT),8786)

promote: promote-dialogue promote-voice promote-reading  ## Put what the pipeline trained into the package

promote-dialogue:
	cp models/dialogue/all/onnx/* models/calibration.json src/quoth/attributors/dialogue/shipped/

promote-voice:
	cp models/voices/idiolect/* src/quoth/voices/idiolect/shipped/

promote-reading:
	cp models/common_words.txt src/quoth/cast/shipped/
	cp models/links/weights.json src/quoth/cast/links/shipped/
	cp models/dashes/* src/quoth/book/dashes/shipped/

benchmark: $(INSTALLED)  ## Time BOOKS, PLAYS and FOLDER against the spaCy that SPACY_PYTHON can import
	$(BIN)/python -m compileall -q src  # as pip does, when it installs a package
	$(BIN)/python benchmarks/speed.py --spacy-python $(SPACY_PYTHON) --output reports/speed.md \
		$(addprefix --words ,$(wildcard models/words/vectors.txt)) \
		$(addprefix --mention ,$(wildcard models/mention/exported)) $(addprefix --folder ,$(FOLDER)) \
		$(BOOKS) --plays $(PLAYS)

benchmark-flows: $(INSTALLED)  ## Time the cached cpu profile, and the folder BOOKS on Dask
	$(BIN)/python -m benchmarks.orchestration $(BOOKS) reports/orchestration.md

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable '.[pipeline,dev]'
	touch $@
