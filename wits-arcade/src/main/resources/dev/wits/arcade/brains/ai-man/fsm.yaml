# A ghost, as a state machine. Each state lists its own ways out, so "eaten" is written three times.
# To play a copy of this file, and edit it as the game runs:
#     wits play ai-man --brain FILE
wits: 1
name: fsm

brain:
  machine: ghost
  states:
    # A ghost starts in the first state. In each tick it takes the first transition whose condition holds.
    leave home:
      do: leave home
      transitions:
        - {when: eaten, to: go home}
        - {when: out, to: chase}
    # Each ghost chases by its own habit. Try "to the player" or "ahead of the player" for all of them.
    chase:
      do: chase
      transitions:
        - {when: eaten, to: go home}
        - {when: pill holds, to: evade}
    evade:
      do: evade
      transitions:
        - {when: eaten, to: go home}
        - {when: not pill holds, to: chase}
    go home:
      do: go home
      transitions:
        - {when: at home, to: leave home}
