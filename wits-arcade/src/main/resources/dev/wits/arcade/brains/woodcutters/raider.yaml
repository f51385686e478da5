# A raider: comes for a log from the pile, hits whoever puts up a fight, and runs when beaten.
# To play a copy of this file, and edit it as the game runs:
#     wits play woodcutters --brain raider=FILE
wits: 1
name: raider

brain:
  machine: raid
  states:
    # The game says when a raid starts, and puts the raider at the edge of the forest.
    away:
      transitions:
        - {when: set out, to: rob}
    rob:
      do:
        - walk to the woodpile
        - {delay: 1.5, do: steal a log}
      transitions:
        - {when: beaten, to: run}
        - {when: foe distance < 2.5, to: brawl}
        - {result: any, to: run}
    brawl:
      do:
        forever:
          priority:
            - {when: foe in reach, do: strike}
            - close in
      transitions:
        - {when: beaten, to: run}
        - {when: foe distance >= 4, to: rob}
    run:
      onEnter: lose heart
      onExit: vanish
      do: walk to the edge
      transitions:
        - {result: any, to: away}
