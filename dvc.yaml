vars:
  - dialogue_code: src/quoth/attributors/dialogue
  - mention_code: src/quoth/attributors/mention
  - idiolect_code: src/quoth/voices/idiolect

plots:
  - Non-explicit accuracy on the paper's spans:
      template: bar_horizontal_sorted
      x: non-explicit
      y: {reports/variants.csv: variant}
  - reports/figure3.png

# `meta` is for the reproduce flow: a stage's peak memory in GB if that is over 2, whether it takes
# a GPU where there is one, and whether it uses the network and so is worth retrying.
stages:
  fetch_pdnc:
    meta: {network: true}
    cmd: python -m tasks fetch_pdnc data/pdnc
    params: [pdnc]
    deps:
      - tasks/fetch_pdnc.py
      - src/quoth/corpora/sources.py
    outs: [data/pdnc]

  word_vectors:
    meta: {network: true}
    cmd: python -m tasks word_vectors models/word_vectors
    params: [word_vectors]
    deps:
      - tasks/word_vectors.py
      - src/quoth/language/lexicon.py
      - ${dialogue_code}/pretrained.py
      - ${dialogue_code}/vocabulary.py
    outs: [models/word_vectors]

  prepare:
    cmd: python -m tasks prepare data/pdnc models/word_vectors data/prepared
    deps:
      - data/pdnc
      - models/word_vectors
      - tasks/prepare.py
      - src/quoth/book
      - src/quoth/language
      - src/quoth/cast/characters.py
      - src/quoth/cast/bearers.py
      - src/quoth/cast/mentions.py
      - src/quoth/cast/names.py
      - src/quoth/cast/namesakes.py
      - src/quoth/corpora/pdnc.py
      - ${dialogue_code}/encoding.py
      - ${dialogue_code}/examples.py
      - ${dialogue_code}/grid.py
      - ${dialogue_code}/preparation.py
      - ${dialogue_code}/rows.py
      - ${dialogue_code}/terms.py
      - ${dialogue_code}/vocabulary.py
    outs: [data/prepared]

  prepare_tagged:
    foreach: {novels: data/fetched/novels, plays: data/plays}
    do:
      cmd: >-
        python -m tasks prepare_tagged ${key} ${item} models/word_vectors data/pretraining/${key}
      params: [dialogue.fewest_spans, dialogue.play_sources]
      deps:
        - ${item}
        - models/word_vectors
        - tasks/prepare_tagged.py
        - src/quoth/book
        - src/quoth/cast
        - src/quoth/language
        - src/quoth/corpora/plays_as_prose.py
        - ${dialogue_code}/encoding.py
        - ${dialogue_code}/examples.py
        - ${dialogue_code}/grid.py
        - ${dialogue_code}/teaching.py
        - ${dialogue_code}/rows.py
        - ${dialogue_code}/terms.py
        - ${dialogue_code}/vocabulary.py
      outs: ["data/pretraining/${key}"]

  pretrain:
    meta: {gpu: true}
    cmd: python -m tasks pretrain models/word_vectors data/pretraining models/dialogue/pretrained.pt
    params: [dialogue.network, dialogue.training, dialogue.pretraining]
    deps:
      - data/pretraining/novels
      - data/pretraining/plays
      - models/word_vectors
      - tasks/phases.py
      - tasks/pretrain.py
      - src/quoth/neural/dropout.py
      - src/quoth/neural/hardware.py
      - src/quoth/neural/optimiser.py
      - src/quoth/neural/pooling.py
      - ${dialogue_code}/augmentation.py
      - ${dialogue_code}/checkpoint.py
      - ${dialogue_code}/columns.py
      - ${dialogue_code}/examples.py
      - ${dialogue_code}/exercises.py
      - ${dialogue_code}/grid.py
      - ${dialogue_code}/habits.py
      - ${dialogue_code}/layers.py
      - ${dialogue_code}/network.py
      - ${dialogue_code}/training.py
      - ${dialogue_code}/windows.py
    outs: [models/dialogue/pretrained.pt]

  train:
    foreach: ${dialogue.models}
    do:
      meta: {gpu: true}
      cmd: >-
        python -m tasks train ${item} data/prepared data/pretraining/novels
        models/dialogue/pretrained.pt models/dialogue/${item}/checkpoint.pt
      params:
        - folds
        - dialogue.training
        - dialogue.tuning
        - dialogue.teaching
        - dialogue.finish
        - dialogue.sure
      deps:
        - data/prepared
        - data/pretraining/novels
        - models/dialogue/pretrained.pt
        - tasks/phases.py
        - tasks/train.py
        - src/quoth/evaluation/folds.py
        - src/quoth/neural
        - ${dialogue_code}/augmentation.py
        - ${dialogue_code}/checkpoint.py
        - ${dialogue_code}/columns.py
        - ${dialogue_code}/examples.py
        - ${dialogue_code}/exercises.py
        - ${dialogue_code}/export.py
        - ${dialogue_code}/grid.py
        - ${dialogue_code}/habits.py
        - ${dialogue_code}/layers.py
        - ${dialogue_code}/model.py
        - ${dialogue_code}/network.py
        - ${dialogue_code}/reading.py
        - ${dialogue_code}/teaching.py
        - ${dialogue_code}/training.py
        - ${dialogue_code}/windows.py
      outs: ["models/dialogue/${item}/checkpoint.pt"]

  export:
    foreach: ${dialogue.models}
    do:
      cmd: >-
        python -m tasks export models/dialogue/${item}/checkpoint.pt models/dialogue/${item}/onnx
      deps:
        - models/dialogue/${item}/checkpoint.pt
        - tasks/export.py
        - src/quoth/neural
        - ${dialogue_code}/export.py
        - ${dialogue_code}/layers.py
        - ${dialogue_code}/network.py
      outs: ["models/dialogue/${item}/onnx"]

  predict:
    foreach: ${folds}
    do:
      cmd: >-
        python -m tasks predict ${key} data/pdnc models/dialogue/${item.model}/onnx
        data/predictions/${key}
      params: ["folds.${key}"]
      deps:
        - data/pdnc
        - models/dialogue/${item.model}/onnx
        - tasks/predict.py
        - src/quoth/attribution.py
        - src/quoth/results.py
        - src/quoth/attributors/guided.py
        - src/quoth/attributors/strangers.py
        - src/quoth/book
        - src/quoth/cast
        - src/quoth/language
        - src/quoth/corpora/pdnc.py
        - src/quoth/evaluation/predictions.py
        - src/quoth/evaluation/rows.py
        - src/quoth/export/jsonl.py
        - src/quoth/neural/runtime.py
        - src/quoth/plays/play.py
        - src/quoth/voices/utterances.py
        - ${dialogue_code}/attributor.py
        - ${dialogue_code}/columns.py
        - ${dialogue_code}/encoding.py
        - ${dialogue_code}/grid.py
        - ${dialogue_code}/habits.py
        - ${dialogue_code}/model.py
        - ${dialogue_code}/reading.py
        - ${dialogue_code}/rows.py
        - ${dialogue_code}/terms.py
        - ${dialogue_code}/turns.py
        - ${dialogue_code}/vocabulary.py
        - ${dialogue_code}/windows.py
      outs: ["data/predictions/${key}"]

  calibrate:
    cmd: >-
      python -m tasks calibrate data/pdnc data/predictions models/calibration.json
      reports/fields.md
    params: [folds]
    deps:
      - data/pdnc
      - data/predictions
      - tasks/calibrate.py
      - src/quoth/attribution.py
      - src/quoth/results.py
      - src/quoth/corpora/pdnc.py
      - src/quoth/evaluation/fields.py
      - src/quoth/evaluation/fields_report.py
      - src/quoth/evaluation/predictions.py
      - src/quoth/evaluation/scores.py
      - ${dialogue_code}/calibration.py
    outs:
      - models/calibration.json
      - reports/fields.md: {cache: false}

  predict_quoteli:
    foreach: ${quoteli}
    do:
      cmd: >-
        python -m tasks predict_quoteli ${key} data/fetched/quoteli_files
        models/dialogue/${item.model}/onnx data/predictions/quoteli/${key}
      params: [folds, "quoteli.${key}"]
      deps:
        - data/fetched/quoteli_files
        - models/dialogue/${item.model}/onnx
        - tasks/predict_quoteli.py
        - src/quoth/book
        - src/quoth/cast/bearers.py
        - src/quoth/cast/mentions.py
        - src/quoth/cast/names.py
        - src/quoth/cast/namesakes.py
        - src/quoth/language
        - src/quoth/corpora/quoteli.py
        - src/quoth/evaluation/predictions.py
        - src/quoth/evaluation/rows.py
        - src/quoth/neural/runtime.py
        - src/quoth/plays/play.py
        - src/quoth/voices/utterances.py
        - ${dialogue_code}/attributor.py
        - ${dialogue_code}/columns.py
        - ${dialogue_code}/encoding.py
        - ${dialogue_code}/grid.py
        - ${dialogue_code}/habits.py
        - ${dialogue_code}/model.py
        - ${dialogue_code}/reading.py
        - ${dialogue_code}/rows.py
        - ${dialogue_code}/terms.py
        - ${dialogue_code}/turns.py
        - ${dialogue_code}/vocabulary.py
        - ${dialogue_code}/windows.py
      outs: ["data/predictions/quoteli/${key}"]

  static_vectors:
    meta: {network: true}
    cmd: python -m tasks static_vectors models/words/vectors.txt
    params: [words.vectors]
    deps:
      - tasks/static_vectors.py
      - src/quoth/attributors/words/vectors.py
    outs: [models/words/vectors.txt]

  predict_untrained:
    cmd: >-
      python -m tasks predict_untrained data/pdnc data/fetched/quoteli_files
      models/words/vectors.txt data/experiments/untrained
    params: [folds, quoteli, words.settings]
    deps:
      - data/pdnc
      - data/fetched/quoteli_files
      - models/words/vectors.txt
      - tasks/predict_untrained.py
      - src/quoth/attribution.py
      - src/quoth/results.py
      - src/quoth/attributors/guided.py
      - src/quoth/attributors/strangers.py
      - src/quoth/attributors/sieve
      - src/quoth/attributors/trigrams.py
      - src/quoth/attributors/words
      - src/quoth/book
      - src/quoth/cast
      - src/quoth/language
      - src/quoth/corpora/pdnc.py
      - src/quoth/corpora/quoteli.py
      - src/quoth/evaluation/predictions.py
      - src/quoth/evaluation/rows.py
      - src/quoth/evaluation/words_controls.py
    outs: [data/experiments/untrained]

  fetch:
    foreach:
      plays: {manifest: "${plays.manifest}"}
      released: {manifest: "${released.manifest}"}
      novels: {manifest: "${novels.manifest}"}
      mentions: {manifest: "${mentions.manifest}"}
      quoteli_files: {manifest: "${quoteli_files.manifest}"}
    do:
      meta: {network: true}
      cmd: python -m tasks fetch ${key} data/fetched/${key}
      params: ["${key}"]
      deps:
        - ${item.manifest}
        - tasks/fetch.py
        - src/quoth/corpora/downloads.py
        - src/quoth/corpora/gutenberg.py
      outs: ["data/fetched/${key}"]

  parse_plays:
    cmd: python -m tasks parse_plays data/fetched/plays data/plays reports/plays.csv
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
    cmd: python -m tasks score_parser data/fetched/plays data/plays reports/parser.csv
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
      python -m tasks build_dramacv data/plays data/fetched/released data/dramacv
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
    cmd: python -m tasks validation_sets data/fetched/released data/validation
    params: [verification.equal_size, verification.also_in_a_test_set]
    deps:
      - data/fetched/released
      - tasks/validation_sets.py
      - src/quoth/corpora/dramacv/released.py
      - src/quoth/voices/collections.py
    outs: [data/validation]

  verification_sets:
    cmd: python -m tasks verification_sets data/fetched/released data/pdnc data/tests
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
    meta: {network: true}
    cmd: python -m tasks encoder models/encoder
    params: [encoder]
    deps:
      - tasks/encoder.py
      - src/quoth/voices/uar/encoders.py
    outs: [models/encoder]

  train_uar:
    foreach: ${uar.voices}
    do:
      meta: {gpu: true}
      cmd: >-
        python -m tasks train_uar ${item} data/dramacv/${item}-train.parquet
        data/validation/${item}.parquet models/encoder models/voices/uar-${item}
      params: [uar.network, uar.training, "uar.instances.${item}"]
      deps:
        - data/dramacv/${item}-train.parquet
        - data/validation/${item}.parquet
        - models/encoder
        - tasks/train_uar.py
        - src/quoth/neural/dropout.py
        - src/quoth/neural/hardware.py
        - src/quoth/voices/contrast.py
        - src/quoth/voices/uar/checkpoint.py
        - src/quoth/voices/uar/network.py
        - src/quoth/voices/uar/training.py
      outs: ["models/voices/uar-${item}"]

  tag_novels:
    cmd: python -m tasks tag_novels data/fetched/novels data/tagged/novels.parquet
    params: [dramacv.fewest_utterances]
    deps:
      - data/fetched/novels
      - tasks/tag_novels.py
      - src/quoth/book
      - src/quoth/language
      - src/quoth/corpora/tagged_novels.py
    outs: [data/tagged/novels.parquet]

  common_words:
    cmd: python -m tasks common_words data/fetched/novels models/common_words.txt
    params: [common_words]
    deps:
      - data/fetched/novels
      - tasks/common_words.py
    outs: [models/common_words.txt]

  train_links:
    cmd: python -m tasks train_links data/fetched/novels models/links/weights.json reports/links.md
    params: [links]
    deps:
      - data/fetched/novels
      - ${links.labels}
      - tasks/train_links.py
      - src/quoth/book
      - src/quoth/cast
      - src/quoth/language
    outs:
      - models/links/weights.json
      - reports/links.md: {cache: false}

  train_dashes:
    cmd: python -m tasks train_dashes data/fetched/novels models/dashes
    params: [dashes]
    deps:
      - data/fetched/novels
      - tasks/train_dashes.py
      - src/quoth/book
      - src/quoth/language/lexicon.py
      - src/quoth/language/shapes.py
      - src/quoth/corpora/restyling.py
      - src/quoth/neural
    outs: [models/dashes]

  score_dashes:
    cmd: python -m tasks score_dashes data/pdnc models/dashes reports/dashes.md
    params: [folds]
    deps:
      - data/pdnc
      - models/dashes
      - tasks/score_dashes.py
      - src/quoth/book
      - src/quoth/language/lexicon.py
      - src/quoth/language/shapes.py
      - src/quoth/corpora/pdnc.py
      - src/quoth/corpora/restyling.py
      - src/quoth/evaluation/predictions.py
    outs:
      - reports/dashes.md: {cache: false}

  shippable:
    cmd: python -m tasks shippable data/dramacv data/tagged/novels.parquet data/shippable
    params: [idiolect.sources]
    deps:
      - data/dramacv/scene-train.parquet
      - data/dramacv/play-train.parquet
      - data/tagged/novels.parquet
      - tasks/shippable.py
    outs: [data/shippable]

  train_teacher:
    meta: {gpu: true}
    cmd: >-
      python -m tasks train_uar teacher data/shippable/works.parquet data/validation/play.parquet
      models/encoder models/voices/teacher
    params: [uar.network, uar.training, uar.instances.teacher]
    deps:
      - data/shippable/works.parquet
      - data/validation/play.parquet
      - models/encoder
      - tasks/train_uar.py
      - src/quoth/neural/dropout.py
      - src/quoth/neural/hardware.py
      - src/quoth/voices/contrast.py
      - src/quoth/voices/uar/checkpoint.py
      - src/quoth/voices/uar/network.py
      - src/quoth/voices/uar/training.py
    outs: [models/voices/teacher]

  distil:
    meta: {gpu: true, memory: 4}
    cmd: >-
      python -m tasks distil data/shippable/works.parquet models/voices/teacher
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
      python -m tasks train_idiolect data/shippable models/voices/distilled.npz
      models/word_vectors models/voices/idiolect
    params: [idiolect.training]
    deps:
      - data/shippable
      - models/voices/distilled.npz
      - models/word_vectors
      - tasks/train_idiolect.py
      - src/quoth/neural/runtime.py
      - src/quoth/neural/tracing.py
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
      meta: {gpu: true, network: true}
      cmd: python -m tasks verify ${key} data/tests data/verified/${key}.csv
      params: ["voices.given.${key}"]
      deps:
        - data/tests
        - ${item.code}
        - tasks/verify.py
        - tasks/voices.py
        - src/quoth/evaluation/aucs.py
        - src/quoth/evaluation/verification.py
        - src/quoth/voices/__init__.py
      outs: ["data/verified/${key}.csv"]

  verify_built:
    foreach: ${voices.built}
    do:
      meta: {gpu: true, memory: 2.5}
      cmd: python -m tasks verify ${key} data/tests data/verified/${key}.csv
      params: ["voices.built.${key}"]
      deps:
        - data/tests
        - ${item.arguments.model}
        - ${item.code}
        - tasks/verify.py
        - tasks/voices.py
        - src/quoth/evaluation/aucs.py
        - src/quoth/evaluation/verification.py
        - src/quoth/voices/__init__.py
      outs: ["data/verified/${key}.csv"]

  report_voices:
    cmd: python -m tasks report_voices data reports
    params: [voices]
    deps:
      - data/verified
      - data/release
      - data/rescored/voices
      - data/dramacv
      - data/fetched/released
      - data/tests
      - data/protocol/published/table2.csv
      - reports/parser.csv
      - reports/plays.csv
      - reports/works.csv
      - tasks/report_voices.py
      - src/quoth/evaluation/aucs.py
      - src/quoth/evaluation/markdown.py
      - src/quoth/evaluation/voices_report.py
      - src/quoth/voices/collections.py
    outs:
      - reports/verification.csv: {cache: false}
      - reports/corpus.csv: {cache: false}
      - reports/voices.md: {cache: false}

  mention_encoder:
    meta: {network: true}
    cmd: python -m tasks mention.encoder models/mention/encoder
    params: [mention.encoder]
    deps:
      - tasks/mention/encoder.py
      - src/quoth/voices/uar/encoders.py
      - ${mention_code}/encoder.py
    outs: [models/mention/encoder]

  cut_contexts:
    cmd: >-
      python -m tasks mention.contexts data/pdnc data/fetched/mentions models/mention/encoder
      data/mention/contexts data/mention/labels
    params: [folds, paper_speakers, mention.window]
    deps:
      - data/pdnc
      - data/fetched/mentions
      - models/mention/encoder
      - ${mentions.manifest}
      - ${paper_speakers}
      - tasks/mention/contexts.py
      - src/quoth/book
      - src/quoth/language
      - src/quoth/cast/coreference.py
      - src/quoth/cast/bearers.py
      - src/quoth/cast/mentions.py
      - src/quoth/cast/names.py
      - src/quoth/corpora/paper_mentions.py
      - src/quoth/corpora/pdnc.py
      - src/quoth/evaluation/rows.py
      - src/quoth/plays/play.py
      - src/quoth/voices/utterances.py
      - ${mention_code}/contexts.py
      - ${mention_code}/prepared.py
    outs: [data/mention/contexts, data/mention/labels]

  encode_contexts:
    foreach: ${folds}
    do:
      meta: {gpu: true}
      cmd: >-
        python -m tasks mention.encode ${key} data/mention/contexts models/mention/encoder
        data/mention/states/${key}
      params: ["folds.${key}", mention.architecture.frozen]
      deps:
        - data/mention/contexts
        - models/mention/encoder
        - tasks/mention/encode.py
        - src/quoth/neural/hardware.py
        - ${mention_code}/batches.py
        - ${mention_code}/encoder.py
        - ${mention_code}/frozen.py
      outs: ["data/mention/states/${key}"]

  train_layer:
    foreach: ${mention.models}
    do:
      meta: {gpu: true, memory: 8}
      cmd: >-
        python -m tasks mention.train_layer ${item} data/mention models/mention/encoder
        models/mention/layer/${item} data/mention/narrowed/${item}
      params: [folds, mention.architecture, mention.training, mention.layer]
      deps:
        - data/mention/contexts
        - data/mention/states
        - data/mention/labels
        - models/mention/encoder
        - tasks/mention/train_layer.py
        - src/quoth/evaluation/folds.py
        - src/quoth/neural/dropout.py
        - src/quoth/neural/hardware.py
        - ${mention_code}/architecture.py
        - ${mention_code}/batches.py
        - ${mention_code}/choosing.py
        - ${mention_code}/contexts.py
        - ${mention_code}/frozen.py
        - ${mention_code}/layer.py
        - ${mention_code}/marks.py
        - ${mention_code}/network.py
        - ${mention_code}/prepared.py
        - ${mention_code}/training.py
      outs: ["models/mention/layer/${item}", "data/mention/narrowed/${item}"]

  # The matrix of voices by models. `none` stands apart, since Table 4's voices need its answers.
  mention_none:
    matrix: {voice: [none], model: "${mention.models}"}
    meta: {gpu: true}
    cmd: >-
      python -m tasks mention.cross_validate none ${item.model} data/mention/narrowed/${item.model}
      data/mention/labels models/mention/encoder data/experiments/mention/none/${item.model}
      models/mention/scorer/none/${item.model}
    params: &scorer_params [folds, mention.architecture, mention.training]
    deps:
      - data/mention/narrowed/${item.model}
      - data/mention/labels
      - models/mention/encoder
      - tasks/mention/cross_validate.py
      - src/quoth/evaluation/folds.py
      - src/quoth/neural/dropout.py
      - src/quoth/neural/hardware.py
      - src/quoth/evaluation/rows.py
      - ${mention_code}/architecture.py
      - ${mention_code}/batches.py
      - ${mention_code}/choosing.py
      - ${mention_code}/contexts.py
      - ${mention_code}/encoder.py
      - ${mention_code}/experiment.py
      - ${mention_code}/network.py
      - ${mention_code}/prepared.py
      - ${mention_code}/training.py
    outs:
      - data/experiments/mention/none/${item.model}
      - models/mention/scorer/none/${item.model}

  embed_given:
    foreach: ${voices.given}
    do:
      meta: {gpu: true, network: true}
      cmd: >-
        python -m tasks mention.embed ${key} data/mention/labels data/experiments/mention/none
        data/mention/voices/${key}
      params: [folds, mention.voice_width, "voices.given.${key}"]
      deps:
        - data/mention/labels
        - data/experiments/mention/none
        - ${item.code}
        - tasks/mention/embed.py
        - tasks/voices.py
        - src/quoth/voices/__init__.py
        - ${mention_code}/prepared.py
        - ${mention_code}/voices.py
      outs: ["data/mention/voices/${key}"]

  embed_built:
    foreach: ${voices.built}
    do:
      meta: {gpu: true, memory: 2.5}
      cmd: >-
        python -m tasks mention.embed ${key} data/mention/labels data/experiments/mention/none
        data/mention/voices/${key}
      params: [folds, mention.voice_width, "voices.built.${key}"]
      deps:
        - data/mention/labels
        - data/experiments/mention/none
        - ${item.arguments.model}
        - ${item.code}
        - tasks/mention/embed.py
        - tasks/voices.py
        - src/quoth/voices/__init__.py
        - ${mention_code}/prepared.py
        - ${mention_code}/voices.py
      outs: ["data/mention/voices/${key}"]

  mention_given: &mention_with_a_voice
    matrix: {voice: "${voices.given}", model: "${mention.models}"}
    meta: {gpu: true}
    cmd: >-
      python -m tasks mention.cross_validate ${item.voice} ${item.model}
      data/mention/narrowed/${item.model} data/mention/labels models/mention/encoder
      data/experiments/mention/${item.voice}/${item.model}
      models/mention/scorer/${item.voice}/${item.model} data/mention/voices/${item.voice}
    params: *scorer_params
    deps:
      - data/mention/narrowed/${item.model}
      - data/mention/labels
      - data/mention/voices/${item.voice}
      - models/mention/encoder
      - tasks/mention/cross_validate.py
      - src/quoth/evaluation/folds.py
      - src/quoth/neural/dropout.py
      - src/quoth/neural/hardware.py
      - src/quoth/evaluation/rows.py
      - ${mention_code}/architecture.py
      - ${mention_code}/batches.py
      - ${mention_code}/choosing.py
      - ${mention_code}/contexts.py
      - ${mention_code}/encoder.py
      - ${mention_code}/experiment.py
      - ${mention_code}/network.py
      - ${mention_code}/prepared.py
      - ${mention_code}/training.py
      - ${mention_code}/voices.py
    outs:
      - data/experiments/mention/${item.voice}/${item.model}
      - models/mention/scorer/${item.voice}/${item.model}

  mention_built:
    <<: *mention_with_a_voice
    matrix: {voice: "${voices.built}", model: "${mention.models}"}

  export_mention:
    cmd: >-
      python -m tasks mention.export models/mention/encoder
      models/mention/layer/${folds.second.model} models/mention/scorer/none/${folds.second.model}
      models/mention/exported
    params: [mention.architecture, mention.window]
    deps:
      - models/mention/encoder
      - models/mention/layer/${folds.second.model}
      - models/mention/scorer/none/${folds.second.model}
      - tasks/mention/export.py
      - ${mention_code}/attributor.py
    outs: [models/mention/exported]

  mention_raw:
    meta: {gpu: true}
    cmd: >-
      python -m tasks mention.predict_raw data/pdnc models/mention/exported
      data/experiments/mention-raw
    params: [folds.second]
    deps:
      - data/pdnc
      - models/mention/exported
      - tasks/mention/predict_raw.py
      - src/quoth/attribution.py
      - src/quoth/results.py
      - src/quoth/attributors/guided.py
      - src/quoth/attributors/strangers.py
      - src/quoth/book
      - src/quoth/cast
      - src/quoth/language
      - src/quoth/corpora/pdnc.py
      - src/quoth/evaluation/predictions.py
      - ${mention_code}
    outs: [data/experiments/mention-raw]

  second_pass_given:
    foreach: ${voices.given}
    do:
      meta: {gpu: true, network: true}
      cmd: >-
        python -m tasks second_pass ${key} data/predictions data/experiments/second-pass/${key}
      params: [folds, quoteli, second_pass, "voices.given.${key}"]
      deps:
        - data/predictions
        - ${item.code}
        - tasks/second_pass.py
        - tasks/voices.py
        - src/quoth/attributors/second_pass.py
        - src/quoth/evaluation/folds.py
        - src/quoth/evaluation/reranking.py
        - src/quoth/evaluation/rows.py
        - src/quoth/voices/__init__.py
      outs: ["data/experiments/second-pass/${key}"]

  second_pass_built:
    foreach: ${voices.built}
    do:
      meta: {gpu: true}
      cmd: >-
        python -m tasks second_pass ${key} data/predictions data/experiments/second-pass/${key}
      params: [folds, quoteli, second_pass, "voices.built.${key}"]
      deps:
        - data/predictions
        - ${item.arguments.model}
        - ${item.code}
        - tasks/second_pass.py
        - tasks/voices.py
        - src/quoth/attributors/second_pass.py
        - src/quoth/evaluation/folds.py
        - src/quoth/evaluation/reranking.py
        - src/quoth/evaluation/rows.py
        - src/quoth/voices/__init__.py
      outs: ["data/experiments/second-pass/${key}"]

  fetch_release:
    meta: {network: true}
    cmd: python -m tasks release.fetch data/pdnc data/release
    params: [pdnc, folds, paper_speakers, releases]
    deps:
      - pdnc_release.yaml
      - data/pdnc
      - ${paper_speakers}
      - tasks/release/__init__.py
      - tasks/release/fetch.py
      - src/quoth/corpora/overlap.py
      - src/quoth/corpora/pdnc_checks.py
      - src/quoth/corpora/pdnc_releases.py
      - src/quoth/corpora/sources.py
    outs: [data/release]

  score_release:
    meta: {gpu: true}
    cmd: >-
      python -m tasks release.score data/release data/fetched/mentions models
      data/rescored/unvoiced
    params: [mention, words.settings, verification]
    deps:
      - data/release
      - data/fetched/mentions
      - models/dialogue
      - models/mention/encoder
      - models/mention/layer
      - models/mention/scorer/none
      - models/words/vectors.txt
      - ${mentions.manifest}
      - ${verification.chapters}
      - tasks/mention
      - tasks/predict.py
      - tasks/predict_untrained.py
      - tasks/release
      - tasks/verification_sets.py
      - src/quoth/attribution.py
      - src/quoth/results.py
      - src/quoth/attributors/guided.py
      - src/quoth/attributors/strangers.py
      - src/quoth/attributors/sieve
      - src/quoth/attributors/trigrams.py
      - src/quoth/attributors/words
      - src/quoth/book
      - src/quoth/cast
      - src/quoth/language
      - src/quoth/corpora/pdnc.py
      - src/quoth/corpora/pdnc_voices.py
      - src/quoth/evaluation/predictions.py
      - src/quoth/evaluation/words_controls.py
      - src/quoth/voices/chapters.py
      - ${dialogue_code}/attributor.py
      - ${dialogue_code}/columns.py
      - ${dialogue_code}/encoding.py
      - ${dialogue_code}/grid.py
      - ${dialogue_code}/habits.py
      - ${dialogue_code}/model.py
      - ${dialogue_code}/reading.py
      - ${dialogue_code}/rows.py
      - ${dialogue_code}/terms.py
      - ${dialogue_code}/turns.py
      - ${dialogue_code}/vocabulary.py
      - ${dialogue_code}/windows.py
      - ${mention_code}
    outs: [data/rescored/unvoiced]

  score_release_given: &release_with_a_voice
    matrix: {voice: "${voices.given}"}
    meta: {gpu: true, network: true}
    cmd: >-
      python -m tasks release.score_voice ${item.voice} data/release data/rescored/unvoiced
      data/experiments/second-pass/${item.voice} models/mention data/rescored/voices/${item.voice}
    params: [mention]
    deps:  # a change to the voice reaches this through what its other stages wrote
      - data/release
      - data/rescored/unvoiced
      - data/experiments/second-pass/${item.voice}
      - data/verified/${item.voice}.csv
      - models/mention/encoder
      - models/mention/scorer/${item.voice}
      - tasks/mention
      - tasks/release
      - tasks/verify.py
      - src/quoth/attributors/second_pass.py
      - src/quoth/evaluation/reranking.py
      - ${mention_code}
    outs: ["data/rescored/voices/${item.voice}"]

  score_release_built:
    <<: *release_with_a_voice
    matrix: {voice: "${voices.built}"}

  report:
    cmd: python -m tasks report data reports
    params: [pdnc, folds, quoteli, paper_speakers, voices, dialogue, mention, words]
    deps:
      - pdnc_release.yaml
      - data/pdnc
      - data/release
      - data/rescored
      - data/predictions
      - data/experiments
      - data/protocol/published
      - reports/corpus.csv
      - reports/verification.csv
      - ${paper_speakers}
      - tasks/report.py
      - src/quoth/evaluation/aucs.py
      - src/quoth/evaluation/markdown.py
      - src/quoth/evaluation/quoteli_scores.py
      - src/quoth/evaluation/results
      - src/quoth/evaluation/scores.py
      - src/quoth/evaluation/significance.py
      - src/quoth/evaluation/summary.py
    outs:
      - reports/attribution.csv: {cache: false}
      - reports/figure3.png: {cache: false}
      - reports/quoteli.csv: {cache: false}
      - reports/release.json: {cache: false}
      - reports/results.md: {cache: false}
      - reports/significance.csv: {cache: false}
      - reports/variants.csv: {cache: false}
    metrics:
      - reports/metrics.json: {cache: false}
