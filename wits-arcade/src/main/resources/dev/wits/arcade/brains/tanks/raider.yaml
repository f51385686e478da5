# A raider, which never gives ground. It has the same words as the green tank.
# To play a copy of this file, and edit it as the game runs:
#     wits play tanks --brain raider=FILE
wits: 1
name: raider

brain:
  machine: raider
  states:
    hunt:
      do: {name: close in and fire, do: fire on the weakest}
      transitions:
        - {when: fired, to: recoil}
    # Try "evade the nearest" here, with the transition {when: loaded, to: hunt}.
    recoil:
      do: {wait: 0.25}
      transitions:
        - {result: any, to: hunt}
