# A ghost, as a behaviour tree.
# To play a copy of this file, and edit it as the game runs:
#     wits play ai-man --brain FILE
wits: 1
name: tree

brain:
  reactiveSelector:
    # The first child is tried again in every tick, so being eaten breaks off all else.
    - sequence: [eaten, go home, leave home]
    - priority:
        - when: at home
          do: leave home
        - when: pill holds
          do: evade
        # Draws a way to chase, and another every 10 s.
        - random: [to the player, ahead of the player, behind the player, to a random cell]
          every: 10
