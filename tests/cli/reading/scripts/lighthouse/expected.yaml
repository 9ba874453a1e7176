# Model-written scripts, model-labelled.
s101.md:
  "1a": correct
  "1b": correct
  "1c": correct
  "2a": correct
  "2b": correct
  "2c": wrong
  "3a": correct
  "3b": correct
  "3c": correct
  "4a": correct
  "4b": wrong
s102.tex:
  "1a": correct
  "1b": correct
  "1c": correct
  "2a": correct
  "2b": wrong
  "2c": correct
  "3a": correct
  "3b": correct
  "3c": correct
  "4a": correct
  "4b": missing
s103.txt:
  "1a": correct
  "1b": correct
  "1c": correct
  "2a": correct
  "2b": correct
  "2c": correct
  "3a": wrong
  "3b": wrong
  "3c": wrong
  "4a": correct
  "4b": correct
s104.ipynb:
  "1a": correct
  "1b": correct
  "1c": correct
  "2a": wrong
  "2b": correct
  "2c": correct
  "3a": wrong
  "3b": correct
  "3c": correct
  "4a": wrong
  "4b": correct
s105.txt:
  "1a": correct
  "1b": correct
  "1c": correct
  "2a": correct
  "2b": wrong
  "2c": correct
  "3a": correct
  "3b": correct
  "3c": correct
  "4a": wrong
  "4b": wrong
