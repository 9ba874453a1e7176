format: 1
overrides:
  - {student: "s001", question: "mix", score: 1, written: "see my photo", files: "0123456789abcdef", rubric: "1 pt"}
  - {student: "s001", question: "mix", withdrawn: true}
  - {student: s001, question: essay, score: 1.5, note: Nearly complete.}
  - {student: s002, question: mix, answer: "(0.250, 0.750)"}
