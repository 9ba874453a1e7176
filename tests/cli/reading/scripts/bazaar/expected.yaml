# Model-written scripts, model-labelled.
s101.md:
  "1": correct
  "2": correct
  "3": correct
  "4": correct
  "5": correct
  "6": correct
  "7": correct
  "8": wrong
  "9": wrong
  "10": correct
  "11": correct
s102.tex:
  "1": correct
  "2": correct
  "3": correct
  "4": wrong
  "5": wrong
  "6": correct
  "7": correct
  "8": correct
  "9": correct
  "10": wrong
  "11": correct
s103.txt:
  "1": wrong
  "2": correct
  "3": correct
  "4": correct
  "5": correct
  "6": missing
  "7": wrong
  "8": correct
  "9": correct
  "10": correct
  "11": wrong
s104.ipynb:
  "1": correct
  "2": correct
  "3": correct
  "4": correct
  "5": correct
  "6": wrong
  "7": correct
  "8": wrong
  "9": correct
  "10": correct
  "11": wrong
s105.txt:
  "1": correct
  "2": wrong
  "3": correct
  "4": correct
  "5": correct
  "6": correct
  "7": correct
  "8": correct
  "9": correct
  "10": wrong
  "11": missing
