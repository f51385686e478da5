# The work, which is the same in both of the villagers' brains.
wits: 1

traits:
  # The most that getting wood can score. A meal scores up to 1.
  diligence: {default: 0.7, min: 0, max: 2}

parts:
  # The option with the best score becomes the job. A score is the weight times all that it considers.
  work:
    scoring: pick a job
    goal: job
    dwell: 2
    options:
      GET_WOOD:
        weight: diligence
        consider: 0.6 + 0.4 * falling(pile, 0, 40)
      EAT:
        consider:
          - logistic(hunger, 60, 0.1)
          - "busy ? 0.4 : 1"
      REST: {weight: 0.15}
    do:
      priority:
        - workOn: job
          is: GET_WOOD
          do: {onEnter: start a load, do: get wood}
        - workOn: job
          is: EAT
          do:
            priority:
              - {when: at the fire, delay: 3, do: eat}
              - walk to the fire
        - priority:
            - {when: at the fire, do: {name: rest, do: idle}}
            - walk to the fire

  # Searches for the cheapest steps that make "delivered" true. Costs are rough seconds.
  get wood:
    search: find the steps
    goal: step
    serves: job
    facts: {has axe: , has log: , loose log: , delivered: }
    steps:
      FETCH_AXE: {gives: has axe, cost: seconds to the shed}
      CHOP: {needs: has axe, gives: has log, cost: 16}
      PICK_UP_LOG: {needs: loose log, gives: has log, cost: seconds to the log}
      DELIVER: {needs: has log, gives: delivered, cost: 3}
    want: delivered
    do:
      priority:
        - {workOn: step, is: FETCH_AXE, do: fetch an axe}
        - {workOn: step, is: CHOP, do: fell a tree}
        - {workOn: step, is: PICK_UP_LOG, do: fetch a log}
        - {workOn: step, is: DELIVER, do: deliver}
        - idle

  # Each of these works if it is at its place, and otherwise walks there. So it does not matter where a fight has ended.
  fetch an axe:
    priority:
      - {when: at the shed, delay: 0.6, do: take an axe}
      - walk to the shed

  fell a tree:
    onExit: leave the tree
    sequence:
      - choose a tree
      - priority:
          - {when: at the tree, do: chop}
          - walk to the tree

  fetch a log:
    priority:
      - {when: at the log, do: pick it up}
      - walk to the log

  deliver:
    priority:
      - {when: at the woodpile, do: stack the log}
      - walk to the woodpile
