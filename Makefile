PYTHON ?= python3
INSTALLED := .venv/.installed
SHIPPED := src/quoth/attributors/dialogue/shipped
BIN := .venv/bin

# DVC's stages call `python`, which must be this environment's.
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run test lint repro promote benchmark

run: $(INSTALLED)  ## Run the smoke profile, then attribute the sample story
	$(BIN)/python -m tasks.profile smoke
	$(BIN)/quoth attribute data/sample/story.txt
	@echo "The smoke report is runs/smoke/reports/results.md. The real one is reports/results.md."

test: $(INSTALLED)
	$(BIN)/pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

repro: $(INSTALLED)  ## Run the cpu profile on the real data
	$(BIN)/dvc repro

promote:  ## Put the model that the pipeline trained into the package
	cp models/dialogue/all/onnx/network.onnx models/dialogue/all/onnx/vocabulary.txt $(SHIPPED)/

benchmark: $(INSTALLED)  ## Time BOOKS against the spaCy that SPACY_PYTHON can import
	$(BIN)/python benchmarks/speed.py --spacy-python $(SPACY_PYTHON) --output reports/speed.md $(BOOKS)

# The pinned torch goes in first, so that no other package picks a different build.
$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet torch==2.13.0
	$(BIN)/pip install --quiet --editable '.[pipeline,dev]'
	touch $@
