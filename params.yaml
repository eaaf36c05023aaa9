# The cpu profile, which `dvc repro` runs. Files in profiles/ override parts of it.

pdnc:
  repository: https://github.com/Priya22/project-dialogism-novel-corpus
  commit: 6fda0a78bda5e9da0854f7befb5dab268abefb7e
  folder: data
  checksum: c9d885d7e4da2be96f5c75583928c1b64eb8ca81ed9aba2f524cd5a4c0deffa2  # checks a copy that does not come through git

releases:  # of PDNC, later than that commit
  fewest_quotes: 10  # for a speaker in a new novel to be scored in the setting `paper`

# The folds of Michel et al. (2024), and the model that reads each. A numbered model trains on
# the other numbered folds.
folds:
  "0":
    model: "0"
    novels: [AnneOfGreenGables, Emma, NorthangerAbbey, TheAwakening, TheGambler]
  "1":
    model: "1"
    novels:
      [HowardsEnd, Persuasion, TheAgeOfInnocence, TheMysteriousAffairAtStyles, ThePictureOfDorianGray]
  "2":
    model: "2"
    novels: [AlicesAdventuresInWonderland, NightAndDay, TheManWhoWasThursday, TheSignOfTheFour]
  "3":
    model: "3"
    novels: [AHandfulOfDust, PrideAndPrejudice, TheInvisibleMan, TheSportOfTheGods]
  "4":
    model: "4"
    novels: [ARoomWithAView, DaisyMiller, SenseAndSensibility, TheSunAlsoRises]
  second:
    model: "0"
    novels:
      [APassageToIndia, HardTimes, MansfieldPark, OliverTwist, WhereAngelsFearToTread, WinnieThePooh]

paper_speakers: data/protocol/paper_speakers.json

word_vectors:
  model: sentence-transformers/all-MiniLM-L6-v2  # null gives random vectors
  revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
  width: 96

dialogue:
  models: ["0", "1", "2", "3", "4", all]  # `all` trains on every novel, and ships
  network:
    token_width: 64
    cell_width: 96
    own_words: 3000
    reading_rounds: 1
    revising_rounds: 2
    dropout: 0.1
  training:  # what a phase of training has, unless it says otherwise
    seed: 0
    epochs: 3
    taught_share: 0
    least_labelled: 0.375
    rows: 40
    columns: 10
    batch_size: 6
    learning_rate: 0.002
    weight_decay: 0.1
    pronominalised_tags: 0.4
    dropped_narration: 0.25
    forgotten_words: 0.15
    forgotten_habits: 0.08
  pretraining:  # on speech tags alone. A stopped run resumes from its last whole phase.
    learning_rates: [0.004, 0.003, 0.002]  # one for each phase
    phase:
      epochs: 7
      taught_share: 0.5
      least_labelled: 0.15
      pronominalised_tags: 0.45
      dropped_narration: 0.3
  # Each model then trains on its annotated novels, on the novels that it has labelled, and to finish.
  tuning: {epochs: 4, batch_size: 4}
  teaching: {taught_share: 0.67}
  finish: {epochs: 2, batch_size: 4, learning_rate: 0.0007}
  sure: 0.7  # the least chance at which a model's answer is a label
  fewest_spans: 150  # in a story or a play, for it to be used
  play_sources: [gutenberg, amdracor]  # the model ships, and the others' terms are non-commercial

common_words:  # which are seldom names
  fewest_novels: 5

links:  # the model that joins two names of one person
  labels: data/protocol/same_people.csv  # model-labelled: the names of one person to a row
  folds: 5

dashes:  # the model that finds where speech stops, in dialogue that a dash opens
  styles: [dash, dash, "dash, repeated after a tag", dash, dashes around a tag]  # novel by novel
  training:
    seed: 0
    words: 6000
    word_width: 48
    width: 128
    dropout: 0.15
    forgotten_words: 0.08
    epochs: 6
    batch_tokens: 1500
    learning_rate: 0.005
    weight_decay: 0.1

mention:  # BookNLP+, as Michel et al. (2024) build it
  models: ["0", "1", "2", "3", "4"]
  window: 100  # tokens of narration on each side
  voice_width: 512
  encoder:
    model: sentence-transformers/all-MiniLM-L6-v2  # null gives a tiny random one
    revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    layers: 3  # the lowest; null keeps them all
    tokenizer: {}  # its options
  architecture:
    frozen: true
    layer_width: 128
    hidden: 512
    dropout: 0.25
  training:
    seed: 0
    validation_share: 0.15
    candidates: 10
    batch_size: 64
    learning_rate: 0.001
    decays: true
    epochs: 3
    patience: 5
    max_steps: null
  layer:  # where the narrow layer's training differs
    candidates: 40
    batch_size: 32
    learning_rate: 0.003
    epochs: 4

words:  # "The Words Themselves"
  vectors:  # the file `member` of the hub repository's `archive`, or else the model's embeddings
    model: sentence-transformers/all-MiniLM-L6-v2  # null gives random vectors
    revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    archive: null
    member: null
  settings: {}  # of `WordsAttributor`, where they are not its defaults

second_pass:
  weights: [0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.0, 1.3, 1.6]  # each model takes the best on its training novels

downloads:
  pause: 2  # seconds before each request
  attempts: 4

# Each source gives a file's address, and its path within QUOTH_MIRROR.
plays:
  manifest: data/protocol/plays.csv
  whole_catalogue: false  # true adds all of Gutenberg's English drama
  catalogue:
    url: https://gutenberg.pglaf.org/cache/epub/feeds/pg_catalog.csv
    mirror: gutenberg/pg_catalog_slice.csv
  sources:
    gutenberg:
      url: https://gutenberg.pglaf.org/cache/epub/{name}/pg{name}.txt
      mirror: gutenberg/plays/pg{name}.txt
    amdracor:
      url: https://raw.githubusercontent.com/dracor-org/amdracor/1cfc8238dd107782df2a5c642d9f92662dfb0373/tei/{name}.xml
      mirror: tei/amdracor/{name}.xml
    shakedracor:
      url: https://raw.githubusercontent.com/dracor-org/shakedracor/08d039f333ad5c2ef7cb045f4c956326b0f8818b/tei/{name}.xml
      mirror: tei/shakedracor/{name}.xml
    engdracor:
      url: https://raw.githubusercontent.com/dracor-org/engdracor/d6f06ca8fee6eb171fddbc34c9f8c164785562fc/tei/{name}.xml
      mirror: tei/engdracor/{name}.xml
    lacy:
      url: https://raw.githubusercontent.com/lb42/Lacy/3b554c073d02cc8b40b3f3734423e2497a9ebb10/TEI/{name}.xml
      mirror: tei/lacy/{name}.xml

released:  # DramaCV's validation and test sets
  manifest: data/protocol/released.csv
  needs_all: true
  sources:
    scene_data:
      url: https://raw.githubusercontent.com/deezer/character_embeddings_qa/d01e875032176a89606d658b9199b653bf6b92de/UAR/data/scene_data/{name}.json
      mirror: character_embeddings_qa/UAR/data/scene_data/{name}.json
    full_data:
      url: https://raw.githubusercontent.com/deezer/character_embeddings_qa/d01e875032176a89606d658b9199b653bf6b92de/UAR/data/full_data/{name}.json
      mirror: character_embeddings_qa/UAR/data/full_data/{name}.json

mentions:  # the paper's candidates. A novel that is not listed gets quoth's own.
  manifest: data/protocol/mentions.csv
  needs_all: true
  sources:
    pdnc_source:
      url: https://raw.githubusercontent.com/deezer/character_embeddings_qa/d01e875032176a89606d658b9199b653bf6b92de/quotation_attribution/data/pdnc_source/{name}/mentions_used.csv
      mirror: character_embeddings_qa/quotation_attribution/data/pdnc_source/{name}/mentions_used.csv
    test_pdnc_source:
      url: https://raw.githubusercontent.com/deezer/character_embeddings_qa/d01e875032176a89606d658b9199b653bf6b92de/quotation_attribution/data/test_pdnc_source/{name}/mentions_used.csv
      mirror: character_embeddings_qa/quotation_attribution/data/test_pdnc_source/{name}/mentions_used.csv

quoteli_files:
  manifest: data/protocol/quoteli.csv
  needs_all: true
  sources:
    muzny:
      url: https://raw.githubusercontent.com/muzny/muzny.github.io/d9ab55e510278337e9022f5eeb9396094500e859/data/{name}.xml
      mirror: quoteli3/{name}.xml
    grimbert:
      url: https://raw.githubusercontent.com/CompNet/Grimbert/3539f06e8bad56299324ef7056149523e2fec411/corpus/{name}.xml
      mirror: quoteli3/{name}_train_grimbert.xml

quoteli:  # each novel's files, and a model that did not train on it
  Emma: {model: "0", files: [muzny/austen_emma.xml]}
  PrideAndPrejudice: {model: "3", files: [grimbert/pp.xml, muzny/pp_test.xml]}
  TheSteppe: {model: all, files: [muzny/chekhov_steppe.xml]}

novels:  # unlabelled, and none of them in PDNC
  manifest: data/protocol/novels.csv
  sources:
    gutenberg:
      url: https://gutenberg.pglaf.org/cache/epub/{name}/pg{name}.txt
      mirror: gutenberg/unlabelled/pg{name}.txt

dramacv:
  seed: 0
  fewest_utterances: 16  # for a character to be trained on

verification:
  equal_size: 8
  chapters: data/protocol/pdnc_chapters.json
  fewest_quotes: 6  # in a query of `cc` or `cq`
  also_in_a_test_set:  # of the other instance, so these validation works inform no choice
    - Great Catherine
    - "Plays : Fifth Series"
    - "The Works of Lord Byron. Vol. 5: Poetry"
    - "Married Life: A Comedy, in Three Acts"
    - "Night Must Fall : a Play in Three Acts"
    - The works of John Dryden, $c now first collected in eighteen volumes. $p Volume 07

encoder:
  model: sentence-transformers/all-MiniLM-L6-v2  # null gives a tiny random one
  revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41

uar:
  threads: 1  # so that the two instances can train side by side; null takes every core
  network:
    width: 512
    max_tokens: 64
    attention_probs_dropout_prob: 0.0  # or a CPU cannot use torch's fused attention
  training:
    seed: 0
    epochs: 20
    utterances: 8
    frozen_layers: 1
    learning_rate: 0.0002
    decays: true
    temperature: 0.05
  voices: [scene, play]
  instances:
    scene: {batch_size: 4, max_steps: 700}
    play: {batch_size: 1, max_steps: 850, frozen_layers: 0, pretrained_share: 0.3}
    teacher: {batch_size: 1, max_steps: 560}  # of idiolect, on what may ship

idiolect:
  sources: [gutenberg, amdracor]  # it ships, and the other sources' terms are non-commercial
  distillation:
    features: 10000
    width: 40
    penalty: 0.1
  training:
    seed: 0
    steps: 3000
    fewest_works: 8  # that a feature must be in to get a weight of its own
    features: 30000
    learning_rate: 0.01
    own_learning_rate: 0.003
    weight_decay: 0.1
    temperature: 0.03
    episodes:
      equal: {scene: 20, play: 24, novel: 12}
      halves: {scene: 6, play: 6}
      chapter: {play: 8, novel: 12}
      single: {play: 4, novel: 8}

# `class` is the import path of whatever makes the voice from `arguments`. A change to `code`
# scores it again. See docs/voice-models.md.
voices:
  given:
    length: {class: quoth.voices.length.Length, code: src/quoth/voices/length.py, centre: false}
    random: {class: quoth.voices.noise.Noise, code: src/quoth/voices/noise.py, centre: false}
    ngrams: {class: quoth.voices.ngrams.Ngrams, code: src/quoth/voices/ngrams.py}
    sbert:
      class: quoth.voices.sbert.Sbert
      code: src/quoth/voices/sbert.py
      arguments:
        model: sentence-transformers/all-MiniLM-L6-v2
        revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
        cache: .cache/encodings
    sbert-mpnet:  # the paper's SBERT, as a check of the evaluation
      class: quoth.voices.sbert.Sbert
      code: src/quoth/voices/sbert.py
      tests: [scenes]
      arguments:
        model: sentence-transformers/all-mpnet-base-v2
        revision: e8c3b32edf5434bc2275fc9bab85f82640a19130
        cache: .cache/encodings
    uar-reddit:
      class: quoth.voices.uar.Uar.load
      code: src/quoth/voices/uar
      optional: true
      arguments:
        model: rrivera1849/LUAR-MUD
        encoder: sentence-transformers/paraphrase-distilroberta-base-v1
        cache: .cache/encodings
    uar-scene-published:
      class: quoth.voices.uar.Uar.load
      code: src/quoth/voices/uar
      optional: true
      arguments:
        model: gasmichel/UAR_scene
        encoder: sentence-transformers/all-distilroberta-v1
        cache: .cache/encodings
    uar-play-published:
      class: quoth.voices.uar.Uar.load
      code: src/quoth/voices/uar
      optional: true
      arguments:
        model: gasmichel/UAR_Play
        encoder: sentence-transformers/all-distilroberta-v1
        cache: .cache/encodings
  built:  # by a stage, into `arguments.model`
    uar-untrained:
      class: quoth.voices.uar.Uar.untrained
      code: src/quoth/voices/uar
      arguments: {model: models/encoder, cache: .cache/encodings}
    uar-scene:
      class: quoth.voices.uar.Uar.load
      code: src/quoth/voices/uar
      arguments: {model: models/voices/uar-scene, cache: .cache/encodings}
    uar-play:
      class: quoth.voices.uar.Uar.load
      code: src/quoth/voices/uar
      arguments: {model: models/voices/uar-play, cache: .cache/encodings}
    idiolect:
      class: quoth.voices.idiolect.Idiolect
      code: src/quoth/voices/idiolect/__init__.py
      centre: false
      arguments: {model: models/voices/idiolect}
    idiolect-style:  # without the dimensions that say how much a character speaks
      class: quoth.voices.idiolect.Idiolect
      code: src/quoth/voices/idiolect/__init__.py
      centre: false
      arguments: {model: models/voices/idiolect, hears_size: false}
