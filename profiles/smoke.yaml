# Every stage on the sample stories, with no download. Its figures mean nothing.
# Each key here replaces the one at the same dotted path in params.yaml.

pdnc:
  repository: null
  commit: null
  folder: data/sample/novels
  checksum: e9566baa552770107b33c125d117175235bceb4b76e6d5d775bad23b841a23d6

releases.fewest_quotes: 2

folds:
  "0": {model: "0", novels: [TheFerry, TheLighthouse]}
  "1": {model: "1", novels: [TheClockmaker, TheOrchard]}
  second: {model: "0", novels: [TheSignalBox]}

paper_speakers: data/sample/paper_speakers.json

word_vectors.model: null
word_vectors.width: 16

dialogue.models: ["0", "1", all]
dialogue.network.token_width: 16
dialogue.network.cell_width: 32
dialogue.training.epochs: 60
dialogue.training.rows: 12
dialogue.training.batch_size: 4
dialogue.training.learning_rate: 0.005
dialogue.pretraining.phase.epochs: 2
dialogue.pretraining.phase.taught_share: 1
dialogue.fewest_spans: 1
dialogue.play_sources: [text, tei]

common_words.fewest_novels: 1
dashes.training.width: 32
dashes.training.epochs: 1

mention.models: ["0", "1"]
mention.window: 30
mention.voice_width: 16
mention.encoder.model: null
mention.encoder.layers: null
mention.architecture.layer_width: 16
mention.architecture.hidden: 16
mentions.manifest: data/sample/mentions.csv
mentions.sources:
  sample: {url: "data/sample/mentions/{name}.csv"}

quoteli_files.manifest: data/sample/quoteli.csv
quoteli_files.sources:
  sample: {url: "data/sample/quoteli/{name}.xml"}
quoteli:
  TheBakehouse: {model: "0", files: [sample/bakehouse-1.xml, sample/bakehouse-2.xml]}

words.vectors.model: null
words.settings: {fewest_seeds: 2}

plays.manifest: data/sample/plays.csv
plays.sources:
  text: {url: "data/sample/plays/{name}.txt"}
  tei: {url: "data/sample/plays/{name}.xml"}
released.sources:
  scene_data: {url: "data/sample/dramacv/scene_data/{name}.json"}
  full_data: {url: "data/sample/dramacv/full_data/{name}.json"}
novels.manifest: data/sample/unlabelled.csv
novels.sources:
  sample: {url: "data/sample/{name}.txt"}

dramacv.fewest_utterances: 4
verification.equal_size: 2
verification.chapters: data/sample/chapters.json
verification.fewest_quotes: 1

encoder.model: null
uar.network.width: 8
uar.training.epochs: 3
uar.training.utterances: 2
uar.voices: [play]

idiolect.sources: [text, tei]
idiolect.distillation.width: 4
idiolect.training.steps: 30
idiolect.training.fewest_works: 2

voices.given:
  length:
    class: quoth.voices.length.Length
    code: src/quoth/voices/length.py
    centre: false
    tests: [scenes, plays]
voices.built:
  uar-play:
    class: quoth.voices.uar.Uar.load
    code: src/quoth/voices/uar
    arguments: {model: models/voices/uar-play}
  idiolect:
    class: quoth.voices.idiolect.Idiolect
    code: src/quoth/voices/idiolect/__init__.py
    centre: false
    arguments: {model: models/voices/idiolect}
