# The thief, while no person steers him. He sees every guard, as a player does, on a map of danger.
# To play a copy of this file, and edit it as the game runs:
#     wits play heist --brain thief=FILE
wits: 1
name: autopilot

traits:
  # What a watched cell adds to the cost of a route.
  caution: {default: 12, min: 0, max: 50}

brain:
  machine: thief
  fromAnyState:
    - {when: hunted, to: flee}
  states:
    # A route is planned once, and the cones move, so each is given up after half a second and planned again.
    steal:
      do:
        - pick a prize
        - untilSuccess:
            race:
              - {timeout: 0.5, do: go round the cones}
              - mind the cones
        - wait: 1
      transitions:
        - {when: danger > 0.45, to: slip away}
        - {when: held up > 1.5 and coins > 0, to: distract}
    distract:
      onEnter: held up = 0
      do: [choose a spot: DECOY, throw a coin]
      transitions:
        - {result: any, to: steal}
    slip away:
      onEnter: crouch
      dwell: 0.5
      do:
        - choose a spot: NEAR_REFUGE
        - {timeout: 0.5, do: go round the cones}
      transitions:
        - {when: danger < 0.225, to: steal}
    flee:
      onEnter: stand up
      do:
        - selector: [choose a spot: HIDDEN_REFUGE, choose a spot: REFUGE]
        - {timeout: 0.5, do: go round the cones}
      transitions:
        - {when: not hunted, to: slip away}

parts:
  go round the cones:
    name: avoiding danger
    avoiding: {map: danger, weight: {caution}}
    do: go
