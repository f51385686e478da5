# A villager whose work is paused by a fight, and goes on afterwards at the same tree.
# To play a copy of this file, and edit it as the game runs:
#     wits play woodcutters --brain FILE
wits: 1
name: villager
include: work.yaml

brain:
  stack: day
  tasks:
    work: work
    # It takes more to calm down than to be alarmed, so that a raider at the limit causes no dithering.
    fight:
      pushWhen: foe distance < vigilance
      keepWhile: foe distance < 1.5 * vigilance
      do:
        onEnter: join the fight
        onExit: leave the fight
        forever:
          priority:
            - {when: foe in reach, do: strike}
            - close in
