# A villager whose work is thrown away by a fight, and is planned afresh afterwards.
# To play a copy of this file, and edit it as the game runs:
#     wits play woodcutters --brain FILE
wits: 1
name: villager
include: work.yaml

brain:
  machine: day
  states:
    work:
      do: work
      transitions:
        - {when: foe distance < vigilance, to: fight}
    fight:
      do:
        onEnter: join the fight
        onExit: leave the fight
        forever:
          priority:
            - {when: foe in reach, do: strike}
            - close in
      # It takes more to calm down than to be alarmed, so that a raider at the limit causes no dithering.
      transitions:
        - {when: foe distance >= 1.5 * vigilance, to: work}
