vars:
  - dialogue_code: src/quoth/attributors/dialogue
  - idiolect_code: src/quoth/voices/idiolect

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
        - src/quoth/hardware.py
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
        - src/quoth/runtime.py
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
      - src/quoth/evaluation/markdown.py
      - src/quoth/evaluation/report.py
      - src/quoth/evaluation/scores.py
    outs:
      - reports/attribution.csv: {cache: false}
      - reports/results.md: {cache: false}

  fetch:
    foreach:
      plays: {manifest: "${plays.manifest}"}
      released: {manifest: "${released.manifest}"}
      novels: {manifest: "${novels.manifest}"}
    do:
      cmd: python -m tasks.fetch ${key} data/fetched/${key}
      params: ["${key}"]
      deps:
        - ${item.manifest}
        - tasks/fetch.py
        - src/quoth/corpora/downloads.py
        - src/quoth/corpora/gutenberg.py
      outs: ["data/fetched/${key}"]

  parse_plays:
    cmd: python -m tasks.parse_plays data/fetched/plays data/plays reports/plays.csv
    deps:
      - data/fetched/plays
      - tasks/parse_plays.py
      - src/quoth/book/gutenberg.py
      - src/quoth/book/plain_text.py
      - src/quoth/language/lexicon.py
      - src/quoth/plays
    outs:
      - data/plays
      - reports/plays.csv: {cache: false}

  score_parser:
    cmd: python -m tasks.score_parser data/fetched/plays data/plays reports/parser.csv
    deps:
      - data/fetched/plays
      - data/plays
      - tasks/score_parser.py
      - src/quoth/corpora/overlap.py
      - src/quoth/evaluation/play_parser.py
    outs:
      - reports/parser.csv: {cache: false}

  build_dramacv:
    cmd: >-
      python -m tasks.build_dramacv data/plays data/fetched/released data/dramacv
      reports/works.csv
    params: [dramacv]
    deps:
      - data/plays
      - data/fetched/released
      - tasks/build_dramacv.py
      - src/quoth/corpora/dramacv
      - src/quoth/corpora/overlap.py
      - src/quoth/corpora/parsed_plays.py
      - src/quoth/plays/play.py
      - src/quoth/plays/tei/reading.py
    outs:
      - data/dramacv
      - reports/works.csv: {cache: false}

  validation_sets:
    cmd: python -m tasks.validation_sets data/fetched/released data/validation
    params: [verification.equal_size, verification.also_in_a_test_set]
    deps:
      - data/fetched/released
      - tasks/validation_sets.py
      - src/quoth/corpora/dramacv/released.py
      - src/quoth/voices/collections.py
    outs: [data/validation]

  verification_sets:
    cmd: python -m tasks.verification_sets data/fetched/released data/pdnc data/tests
    params: [verification]
    deps:
      - data/fetched/released
      - data/pdnc
      - ${verification.chapters}
      - tasks/verification_sets.py
      - src/quoth/corpora/dramacv/released.py
      - src/quoth/corpora/pdnc.py
      - src/quoth/corpora/pdnc_voices.py
      - src/quoth/voices/chapters.py
      - src/quoth/voices/collections.py
    outs: [data/tests]

  encoder:
    cmd: python -m tasks.encoder models/encoder
    params: [encoder]
    deps:
      - tasks/encoder.py
      - src/quoth/voices/uar/encoders.py
    outs: [models/encoder]

  train_uar:
    foreach: ${uar.voices}
    do:
      cmd: >-
        python -m tasks.train_uar ${item} data/dramacv/${item}-train.parquet
        data/validation/${item}.parquet models/encoder models/voices/uar-${item}
      params: [uar.network, uar.training, "uar.instances.${item}"]
      deps:
        - data/dramacv/${item}-train.parquet
        - data/validation/${item}.parquet
        - models/encoder
        - tasks/train_uar.py
        - src/quoth/hardware.py
        - src/quoth/voices/contrast.py
        - src/quoth/voices/uar/checkpoint.py
        - src/quoth/voices/uar/network.py
        - src/quoth/voices/uar/training.py
      outs: ["models/voices/uar-${item}"]

  tag_novels:
    cmd: python -m tasks.tag_novels data/fetched/novels data/tagged/novels.parquet
    params: [dramacv.fewest_utterances]
    deps:
      - data/fetched/novels
      - tasks/tag_novels.py
      - src/quoth/book
      - src/quoth/language
      - src/quoth/corpora/tagged_novels.py
    outs: [data/tagged/novels.parquet]

  shippable:
    cmd: python -m tasks.shippable data/dramacv data/tagged/novels.parquet data/shippable
    params: [idiolect.sources]
    deps:
      - data/dramacv/scene-train.parquet
      - data/dramacv/play-train.parquet
      - data/tagged/novels.parquet
      - tasks/shippable.py
    outs: [data/shippable]

  train_teacher:
    cmd: >-
      python -m tasks.train_uar teacher data/shippable/works.parquet data/validation/play.parquet
      models/encoder models/voices/teacher
    params: [uar.network, uar.training, uar.instances.teacher]
    deps:
      - data/shippable/works.parquet
      - data/validation/play.parquet
      - models/encoder
      - tasks/train_uar.py
      - src/quoth/hardware.py
      - src/quoth/voices/contrast.py
      - src/quoth/voices/uar/checkpoint.py
      - src/quoth/voices/uar/network.py
      - src/quoth/voices/uar/training.py
    outs: [models/voices/teacher]

  distil:
    cmd: >-
      python -m tasks.distil data/shippable/works.parquet models/voices/teacher
      models/voices/distilled.npz
    params: [idiolect.distillation]
    deps:
      - data/shippable/works.parquet
      - models/voices/teacher
      - tasks/distil.py
      - ${idiolect_code}/distillation.py
      - ${idiolect_code}/features.py
    outs: [models/voices/distilled.npz]

  train_idiolect:
    cmd: >-
      python -m tasks.train_idiolect data/shippable models/voices/distilled.npz
      models/word_vectors models/voices/idiolect
    params: [idiolect.training]
    deps:
      - data/shippable
      - models/voices/distilled.npz
      - models/word_vectors
      - tasks/train_idiolect.py
      - src/quoth/voices/contrast.py
      - ${idiolect_code}/episodes.py
      - ${idiolect_code}/export.py
      - ${idiolect_code}/features.py
      - ${idiolect_code}/inputs.py
      - ${idiolect_code}/network.py
      - ${idiolect_code}/training.py
      - ${idiolect_code}/vocabulary.py
    outs: [models/voices/idiolect]

  verify_given:
    foreach: ${voices.given}
    do:
      cmd: python -m tasks.verify given ${key} data/tests data/verified/${key}.csv
      params: ["voices.given.${key}"]
      deps:
        - data/tests
        - ${item.code}
        - tasks/verify.py
        - src/quoth/evaluation/verification.py
        - src/quoth/voices/__init__.py
      outs: ["data/verified/${key}.csv"]

  verify_built:
    foreach: ${voices.built}
    do:
      cmd: python -m tasks.verify built ${key} data/tests data/verified/${key}.csv
      params: ["voices.built.${key}"]
      deps:
        - data/tests
        - ${item.arguments.model}
        - ${item.code}
        - tasks/verify.py
        - src/quoth/evaluation/verification.py
        - src/quoth/voices/__init__.py
      outs: ["data/verified/${key}.csv"]

  report_voices:
    cmd: python -m tasks.report_voices data reports
    params: [voices]
    deps:
      - data/verified
      - data/dramacv
      - data/fetched/released
      - data/tests
      - data/protocol/published_voices.csv
      - reports/parser.csv
      - reports/plays.csv
      - reports/works.csv
      - tasks/report_voices.py
      - src/quoth/evaluation/markdown.py
      - src/quoth/evaluation/voices_report.py
      - src/quoth/voices/collections.py
    outs:
      - reports/verification.csv: {cache: false}
      - reports/voices.md: {cache: false}
