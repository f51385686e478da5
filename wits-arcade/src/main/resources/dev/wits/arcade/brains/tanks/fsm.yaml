# The green tank, with one state at a time. Each state undoes the reason for being in it, so the tank shudders.
# To play a copy of this file, and edit it as the game runs:
#     wits play tanks --brain FILE
wits: 1
name: fsm

traits:
  # The distance of the nearest raider at which "danger" is one half.
  caution: {default: 7, min: 0, max: 14}

brain:
  # To end the shudder, add "dwell: 1" here, or move the two thresholds apart.
  machine: tank
  states:
    attack:
      do: fire on the weakest
      transitions:
        - {when: danger > 0.5, to: retreat}
    retreat:
      do: evade the nearest
      transitions:
        - {when: danger <= 0.5, to: attack}
