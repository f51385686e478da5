# yaml-language-server: $schema=../../docs/brain.schema.json
# Two plans, one inside the other: a score picks the job, and a search finds the steps of woodcutting.
wits: 1

traits:
  laziness: {default: 0.3, min: 0, max: 1}

memory:
  has axe: false
  has wood: false
  delivered: 0

brain:
  scoring: choose a job
  goal: job
  dwell: 3
  options:
    cut wood:
      consider: falling(delivered, 0, 10)
    rest:
      consider: rising(tiredness, 0, 100)
      weight: 2 * laziness
  do:
    priority:
      - when: job == 'cut wood'
        do: woodcutting
      - sleep

parts:
  woodcutting:
    search: find the steps
    goal: step
    serves: job
    facts:
      has axe:
      has wood:
      enough: delivered >= 3
    want: enough
    steps:
      fetch an axe: {needsNot: has axe, gives: has axe}
      chop: {needs: has axe, gives: has wood, cost: 2}
      gather sticks: {gives: has wood, cost: 8}
      deliver: {needs: has wood, takes: has wood, gives: enough}
    do:
      priority:
        - workOn: step
          is: fetch an axe
          do: [walk: shed, set: has axe = true]
        - workOn: step
          is: chop
          do: [walk: forest, wait: 3, set: has wood = true]
        - workOn: step
          is: gather sticks
          do: [walk: forest, wait: 10, set: has wood = true]
        - workOn: step
          is: deliver
          do: [walk: store, set: has wood = false; delivered += 1]
        - idle
