vars:
  - dialogue_code: src/quoth/attributors/dialogue

stages:
  fetch_pdnc:
    cmd: python -m tasks.fetch_pdnc data/pdnc
    params: [pdnc]
    deps:
      - tasks/fetch_pdnc.py
      - src/quoth/corpora/sources.py
    outs: [data/pdnc]

  word_vectors:
    cmd: python -m tasks.word_vectors models/word_vectors
    params: [word_vectors]
    deps:
      - tasks/word_vectors.py
      - src/quoth/language/lexicon.py
      - ${dialogue_code}/pretrained.py
      - ${dialogue_code}/vocabulary.py
    outs: [models/word_vectors]

  prepare:
    cmd: python -m tasks.prepare data/pdnc models/word_vectors data/prepared
    deps:
      - data/pdnc
      - models/word_vectors
      - tasks/prepare.py
      - src/quoth/book
      - src/quoth/language
      - src/quoth/cast/characters.py
      - src/quoth/cast/mentions.py
      - src/quoth/cast/names.py
      - src/quoth/corpora/pdnc.py
      - ${dialogue_code}/encoding.py
      - ${dialogue_code}/examples.py
      - ${dialogue_code}/grid.py
      - ${dialogue_code}/preparation.py
      - ${dialogue_code}/vocabulary.py
    outs: [data/prepared]

  train:
    foreach: ${dialogue.models}
    do:
      cmd: >-
        python -m tasks.train ${item} data/prepared models/word_vectors
        models/dialogue/${item}/checkpoint.pt
      params: [folds, dialogue.network, dialogue.training]
      deps:
        - data/prepared
        - models/word_vectors
        - tasks/train.py
        - src/quoth/evaluation/folds.py
        - ${dialogue_code}/augmentation.py
        - ${dialogue_code}/checkpoint.py
        - ${dialogue_code}/examples.py
        - ${dialogue_code}/grid.py
        - ${dialogue_code}/network.py
        - ${dialogue_code}/training.py
        - ${dialogue_code}/windows.py
      outs: ["models/dialogue/${item}/checkpoint.pt"]

  export:
    foreach: ${dialogue.models}
    do:
      cmd: >-
        python -m tasks.export models/dialogue/${item}/checkpoint.pt models/dialogue/${item}/onnx
      deps:
        - models/dialogue/${item}/checkpoint.pt
        - tasks/export.py
        - ${dialogue_code}/export.py
        - ${dialogue_code}/network.py
      outs: ["models/dialogue/${item}/onnx"]

  predict:
    foreach: ${folds}
    do:
      cmd: >-
        python -m tasks.predict ${key} data/pdnc models/dialogue/${item.model}/onnx
        data/predictions/${key}
      params: ["folds.${key}"]
      deps:
        - data/pdnc
        - models/dialogue/${item.model}/onnx
        - tasks/predict.py
        - src/quoth/attribution.py
        - src/quoth/book
        - src/quoth/cast
        - src/quoth/language
        - src/quoth/corpora/pdnc.py
        - src/quoth/evaluation/predictions.py
        - src/quoth/export/jsonl.py
        - ${dialogue_code}/attributor.py
        - ${dialogue_code}/encoding.py
        - ${dialogue_code}/grid.py
        - ${dialogue_code}/model.py
        - ${dialogue_code}/vocabulary.py
        - ${dialogue_code}/windows.py
      outs: ["data/predictions/${key}"]

  report:
    cmd: python -m tasks.report data/predictions data/protocol/published.csv reports
    params: [folds, paper_speakers]
    deps:
      - data/predictions
      - data/protocol/published.csv
      - ${paper_speakers}
      - tasks/report.py
      - src/quoth/evaluation/report.py
      - src/quoth/evaluation/scores.py
    outs:
      - reports/attribution.csv: {cache: false}
      - reports/results.md: {cache: false}
