# The encoders and settings of Michel et al. (2024). It needs a GPU to finish in useful time.
# Each key here replaces the one at the same dotted path in params.yaml.

plays.whole_catalogue: true

encoder:
  model: sentence-transformers/all-distilroberta-v1
  revision: 842eaed40bee4d61673a81c92d5689a8fed7a09f

uar.threads: null
uar.network.attention_probs_dropout_prob: 0.1
uar.training.frozen_layers: 0
uar.training.learning_rate: 0.00002
uar.training.decays: false
uar.training.temperature: 0.01
uar.instances:
  scene: {batch_size: 8, max_steps: null}
  play: {batch_size: 1, max_steps: null}
  teacher: {batch_size: 1, max_steps: null}

voices.given.sbert.arguments.model: sentence-transformers/all-mpnet-base-v2
voices.given.sbert.arguments.revision: e8c3b32edf5434bc2275fc9bab85f82640a19130

mention.voice_width: 768
mention.encoder:
  model: SpanBERT/spanbert-large-cased
  revision: null
  layers: null
  tokenizer: {do_lower_case: false}  # a BERT tokenizer with no settings of its own lowers the case
mention.architecture.frozen: false
mention.architecture.dropout: 0
mention.training.batch_size: 16
mention.training.learning_rate: 0.000005
mention.training.decays: false
mention.training.epochs: 20

words.vectors:
  model: stanfordnlp/glove
  revision: null
  archive: glove.6B.zip
  member: glove.6B.300d.txt
