# Answers that say part of their claim by way of something else. Model-written and model-labelled.
format: 1
title: Indirect answers
problems:
  - id: lanes
    game:
      kind: normal-form
      players: [Ada, Ben]
      strategies: {Ada: [Yield, Push], Ben: [Yield, Push]}
      payoffs: [[[0, 0], [-1, 1]], [[1, -1], [-4, -4]]]
    questions:
      - id: cells
        ask: pure-equilibrium
        all: true
        examples:
          correct:
            - '(Yield, Push) is an equilibrium, and so is (Push, Yield).'
            - 'The equilibria are (Yield, Push) and (Push, Yield). The second player does not gain by moving.'
          wrong:
            - '(Yield, Push) is an equilibrium, and so is (Push, Push).'
          review:
            - '(Yield, Push) and (Push, Yield) are equilibria, and so is mutual yielding.'
            - '(Yield, Push) and (Push, Yield), and also the one where they crash.'
            - 'Ada pushes and Ben yields. There is a second one with the roles reversed.'
            - '(Yield, Push) is a NE. The same argument works with the players swapped.'
      - {id: mix, ask: equilibrium, only: mixed, examples: {review: ['Both yield three times out of four.']}}
      - id: count
        ask: equilibrium-count
        examples:
          correct: ['2 (there is a mixed one too)']
          review: ['The game has two equilibria, but they are mixed.']
  - id: grid
    game:
      kind: matrix
      players: [Ada, Ben]
      strategies: {Ada: [Top, Low], Ben: [West, Mid, East]}
      payoffs: [[4, 3, 9], [5, 1, 0]]
    questions:
      - id: beaten
        ask: dominated
        all: true
        examples:
          review:
            - 'West is dominated by Mid, and the same goes for East.'
            - 'West is dominated. Low only becomes dominated after it is removed.'
      - id: paid
        ask: value
        examples:
          correct: ['Ben loses 3 to Ada.', 'Ben pays 3 to Ada.']
          wrong: ['Ada loses 3 to Ben.']
  - id: turns
    game:
      kind: tree
      players: [Ada, Ben]
      root:
        player: Ada
        moves:
          Up: {player: Ben, moves: {Left: [3, 1], Right: [1, 2]}}
          Down: {player: Ben, moves: {Left: [2, 4], Right: [4, 0]}}
    questions:
      - id: plan
        ask: subgame-perfect
        examples: {review: ['After Up Ben picks Right, and after Down he does the opposite. Ada therefore plays Down.']}
      - id: play
        ask: path
        examples:
          wrong: ['Left, Down']
          review:
            - 'Ben ends up playing Left after Ada plays Down.'
            - 'Ada gets 1 from Up and 2 from Down, so she picks the latter, and Ben replies with Left.'
      - {id: payoffs, ask: outcome, examples: {review: ['Ben earns 4 and Ada earns half that.']}}
      - {id: plans, ask: strategy-count, player: Ben, examples: {review: ['Ada has 2 and Ben has twice as many.']}}
      - {id: parts, ask: subgame-count, examples: {review: ['There are 3 proper subgames plus the whole game.']}}
  - id: pile
    game: {kind: nim, piles: [12], take: [1, 2]}
    questions:
      - {id: who, ask: winner, examples: {review: ["The second player would win with 13, but with 12 it's the first."]}}
      - id: sizes
        ask: losing-positions
        examples:
          correct: ['The multiples of 3 are losing and the rest are winning.']
          review: ['The multiples of 3 are winning and the rest are losing.']
  - id: piles
    game: {kind: nim, piles: [3, 4, 5]}
    questions:
      - id: move
        ask: winning-move
        examples: {review: ['Take 2 from the pile of 3. Doing the same to the pile of 4 also wins.']}
  - id: market
    game: {kind: continuous, players: [Ada, Ben], variables: [x, y], strategies: {from: 0}, payoffs: ['x * (9 - x - y)', 'y * (9 - x - y)']}
    questions:
      - {id: amounts, ask: equilibrium, examples: {review: ['Ada makes 3 units and so does Ben, for a total of 6.']}}
  - id: gloves
    game: {kind: coalition, players: [Ada, Ben, Cy], values: {Ada Ben: 6, Ada Cy: 6, Ada Ben Cy: 6}}
    questions:
      - id: core
        ask: core
        examples:
          review:
            - '(6, 0, 0) is in the core, and so is the equal split.'
            - '(6, 0, 0) would be blocked by Ben and Cy, so there is none.'
            - '(6, 0, 0) is blocked by Ben and Cy.'
