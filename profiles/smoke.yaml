# Every stage on the sample stories, with no download. Its figures mean nothing.
# Each key here replaces the one at the same dotted path in params.yaml.

pdnc:
  repository: null
  commit: null
  folder: data/sample/novels
  checksum: 8aed4af8b670a6bd41652bb7e54065f23bc19806741061e968ad4c42ae116024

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
dialogue.training.learning_rate: 0.005
