format: 1
title: Nim
problems:
  # The Grundy value of a pile is its remainder by 4.
  - id: fifteen
    game: {kind: nim, piles: [15], take: [1, 2, 3]}
    questions:
      - id: sizes
        ask: losing-positions
        up_to: 6
        examples: {correct: ["4, 0", "0, 4, 8", "0, 4, 9"]}
      - id: row
        ask: grundy
        up_to: 6
        examples:
          correct: ["0, 1, 2, 3, 0, 1, 2, 3", "0, 1, 2, 3, 0, 1, 2, 0"]
          wrong:
            - {answer: "0, 1, 2, 3, 0", share: 5/7}
            - {answer: "0, 1, 2, 3, 0, 1, 3", share: 6/7}
            - {answer: "1, 2, 3, 0, 1, 2", share: 0, mistake: empty-pile-left-out}
      - {id: nim-value, ask: grundy, examples: {correct: [3], wrong: [3/2]}}
      - id: repeated
        ask: winner
        follows: [sizes]
        examples:
          follow-through: [{answer: second, given: {sizes: "0, 3, 6"}}]
          wrong: [{answer: second, given: {sizes: "0, 5"}}, {answer: second, given: {sizes: "0, 3"}}]
      - id: one-pile
        ask: winning-move
        follows: [nim-value]
        examples:
          correct: ["15 -> 12"]
          wrong: [{answer: "15 -> 8", mistake: illegal-move}, {answer: take 1, given: {nim-value: 1}}]
  # The pattern of the first nine sizes breaks at 9, which wins by taking all. A right row excuses no guess from it.
  - id: nine
    game: {kind: nim, piles: [9], take: [1, 2, 9]}
    questions:
      - {id: first-sizes, ask: losing-positions, up_to: 8}
      - {id: first-values, ask: grundy, up_to: 8}
      - id: guessed
        ask: winner
        follows: [first-sizes, first-values]
        examples:
          correct: [first]
          wrong:
            - {answer: second, given: {first-sizes: "0, 3, 6"}}
            - {answer: second, given: {first-values: "0, 1, 2, 0, 1, 2, 0, 1, 2"}}
  - id: seven
    game: {kind: nim, piles: [7], take: [1, 2, 3]}
    questions:
      - {id: below, ask: losing-positions, up_to: 6}
      - id: into-row
        ask: winning-move
        follows: [below]
        examples:
          follow-through: [{answer: none, given: {below: "0"}}, {answer: take 1, given: {below: "0, 5, 6"}}]
          wrong:
            - {answer: none, given: {below: "0, 5"}}
            - {answer: none, given: {below: "0, 6"}}
            - {answer: "take 1, take 2", given: {below: "0, 5"}}
  - id: eight
    game: {kind: nim, piles: [8], take: [1, 2, 3]}
    questions:
      - {id: lost-value, ask: grundy}
      - id: lost-winner
        ask: winner
        follows: [lost-value]
        examples: {follow-through: [{answer: first, given: {lost-value: 2}}]}
      - id: lost-bet
        ask: value
        follows: [lost-winner]
        examples:
          follow-through:
            - {answer: 1, given: {lost-winner: first}}
            - {answer: 1, given: {lost-value: 2, lost-winner: second}}
  - id: last-loses
    game: {kind: nim, piles: [3], take: [1, 2, 3], last_move: loses}
    questions:
      - {id: misere-sizes, ask: losing-positions}
      - id: take-all
        ask: winning-move
        follows: [misere-sizes]
        examples:
          correct: [take 2]
          follow-through: [{answer: take 3, given: {misere-sizes: "0"}}]
          wrong: [{answer: take 3, given: {misere-sizes: "2"}}]
  # The piles have the values 2 and 1.
  - id: two-piles
    game: {kind: nim, piles: [2, 4], take: [1, 2]}
    questions:
      - {id: single, ask: losing-positions, examples: {correct: ["0, 3"], wrong: [{answer: "0, 3, 4", share: 1/2}]}}
      - {id: values, ask: grundy, up_to: 4}
      - id: both-piles
        ask: winner
        follows: [single, values]
        examples:
          follow-through: [{answer: second, given: {values: "0, 1, 2, 0, 2"}}]
          wrong: [{answer: second, given: {single: "0, 3"}}]
      - id: emptied
        ask: winning-move
        follows: [single]
        examples:
          follow-through: [{answer: take 2 from pile 1, given: {single: "0, 4"}}]
          review: [take 1]
  - id: balanced
    game: {kind: nim, piles: [1, 4], take: [1, 2]}
    questions:
      - {id: either-loses, ask: winning-move, examples: {correct: [none], wrong: [take 1, "(1, 4) -> (1, 1)"]}}
  # Every move changes the parity, and so wins.
  - id: odd
    game: {kind: nim, piles: [3, 4], take: [1, 3]}
    questions:
      - {id: either-wins, ask: winning-move, examples: {correct: [take 1]}}
      - {id: which-ones, ask: winning-move, all: true, examples: {review: [take 1]}}
  # The nim-sum is 5. A sum of 2 would call for 3 -> 1 or 6 -> 4.
  - id: slipped-sum
    game: {kind: nim, piles: [3, 6]}
    questions:
      - {id: sum, ask: grundy}
      - {id: who, ask: winner}
      - id: some-move
        ask: winning-move
        follows: [sum, who]
        examples:
          follow-through:
            - {answer: take 2 from pile 1, given: {sum: 2}}
            - {answer: none, given: {sum: 0}}
            - {answer: none, given: {who: second}}
          wrong:
            - {answer: take 1 from pile 1, given: {sum: 2}}
            - {answer: "take 2 from pile 1, take 9 from pile 2", given: {sum: 2}}
            - {answer: none, given: {sum: 2}}
            - {answer: none, given: {who: first}}
            - {answer: take 1 from pile 1, given: {who: second}}
            - {answer: take 9 from pile 2, given: {who: second}}
      - id: every-move
        ask: winning-move
        all: true
        follows: [sum]
        examples:
          follow-through: [{answer: "take 2 from pile 1, take 2 from pile 2", given: {sum: 2}}]
          wrong:
            - {answer: take 2 from pile 1, given: {sum: 2}}
            - {answer: take 2 from pile 2, given: {sum: 2}}
            - {answer: "take 3 from pile 2, take 9 from pile 1", share: 0}
  # A move takes 2 and must leave two piles. Each of these piles has the value 1, and all its parts have 0.
  - id: forced-split
    game: {kind: nim, piles: [4, 5, 6], octal: "0.04"}
    questions:
      - id: split
        ask: winning-move
        examples: {correct: [take 2 from pile 1, take 2 from pile 2], review: [take 2 from pile 3]}
  # Five moves win: a pile of 4 becomes 3, or 1 and 2, or the pile of 2 goes.
  - id: kayles
    game: {kind: nim, piles: [4, 4, 2], octal: "0.77"}
    questions:
      - id: in-place
        ask: winning-move
        all: true
        examples:
          wrong:
            - {answer: "(4, 4, 2) -> (1, 2, 4, 2)", share: 1/5}
            - {answer: "(4, 4, 2) -> (2, 1, 4, 2)", share: 1/5}
            - {answer: "(4, 4, 2) -> (2, 3, 4)", share: 2/5}
