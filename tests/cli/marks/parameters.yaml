format: 1
title: Values of a parameter
problems:
  - id: apart
    game:
      kind: parametric
      strategies: {1: [Up], 2: [Left, Centre, Right]}
      parameter: x
      payoffs: [[[0, 3x - 1], [0, 0], [0, -x - 1]]]
    questions:
      - id: two-ranges
        ask: parameter-values
        dominated: Centre
        examples:
          correct: ["x < -1 or x > 1/3", "x < -1 or x > 0.33"]
          wrong: ["x > 1/3", "x < -1 or x > 0.3", none]
  # The range runs from 0.331 to 0.339, so either rounding is near both ends.
  - id: narrow
    game:
      kind: parametric
      strategies: {1: [Up, Middle, Down], 2: [Left]}
      parameter: x
      payoffs: [[[331 - 1000x, 0]], [[0, 0]], [[1000x - 339, 0]]]
    questions:
      - {id: nearest-ends, ask: parameter-values, dominant: Middle, examples: {correct: ["0.33 < x < 0.34"]}}
