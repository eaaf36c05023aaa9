# The cpu profile, which `dvc repro` runs. Files in profiles/ override parts of it.

pdnc:
  repository: https://github.com/Priya22/project-dialogism-novel-corpus
  commit: 6fda0a78bda5e9da0854f7befb5dab268abefb7e
  folder: data
  checksum: c9d885d7e4da2be96f5c75583928c1b64eb8ca81ed9aba2f524cd5a4c0deffa2  # checks a copy that does not come through git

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
    rounds: 3
    dropout: 0.15
  training:
    seed: 0
    epochs: 24
    rows: 40
    columns: 10
    batch_size: 4
    learning_rate: 0.002
    weight_decay: 0.05
    pronominalised_tags: 0.25
    dropped_narration: 0.15
    forgotten_words: 0.1
