wits: 1

traits:
  savings: {default: 5, min: 0, max: 20}

memory:
  ore: 0
  gold: 8

brain:
  taskNetwork: smithy
  goal: job
  facts:
    wolf near:
  numbers:
    ore:
    gold:
  steps:
    HIDE:
    BUY: {changes: [gold -= 3, ore += 1]}
    DIG: {changes: ore += 1}
    FORGE: {needs: ore >= 3, changes: [ore -= 3, gold += 7]}
  tasks:
    live:
      methods:
        take cover: {needs: wolf near, does: HIDE}
        work: {needsNot: wolf near, does: [get ore, FORGE]}
    get ore:
      methods:
        enough: {needs: ore >= 3}
        buy: {needs: gold > savings, does: [BUY, get ore]}
        dig: [DIG, get ore]
  do:
    priority:
      - {workOn: job, is: HIDE, do: idle}
      - {workOn: job, is: BUY, do: [wait: 1, set: gold -= 3; ore += 1]}
      - {workOn: job, is: DIG, do: [wait: 4, set: ore += 1]}
      - {workOn: job, is: FORGE, do: [wait: 2, set: ore -= 3; gold += 7]}
      - idle
