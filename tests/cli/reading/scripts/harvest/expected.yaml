# Model-written scripts, model-labelled.
s101.md:
  "1.1": correct
  "1.2": correct
  "1.3": correct
  "2.1": correct
  "2.2": wrong
  "2.3": correct
  "3.1": correct
  "3.2": correct
  "4.1": correct
  "4.2": correct
  "4.3": wrong
s102.tex:
  "1.1": correct
  "1.2": correct
  "1.3": wrong
  "2.1": correct
  "2.2": correct
  "2.3": correct
  "3.1": wrong
  "3.2": wrong
  "4.1": correct
  "4.2": correct
  "4.3": correct
s103.txt:
  "1.1": correct
  "1.2": correct
  "1.3": correct
  "2.1": wrong
  "2.2": correct
  "2.3": wrong
  "3.1": missing
  "3.2": correct
  "4.1": correct
  "4.2": correct
  "4.3": correct
s104.ipynb:
  "1.1": correct
  "1.2": correct
  "1.3": correct
  "2.1": correct
  "2.2": correct
  "2.3": wrong
  "3.1": wrong
  "3.2": correct
  "4.1": correct
  "4.2": correct
  "4.3": missing
s105.txt:
  "1.1": correct
  "1.2": correct
  "1.3": correct
  "2.1": correct
  "2.2": correct
  "2.3": correct
  "3.1": correct
  "3.2": wrong
  "4.1": wrong
  "4.2": wrong
  "4.3": missing
