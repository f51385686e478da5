# A ghost, as machines in machines. One "eaten" serves every state within.
# To play a copy of this file, and edit it as the game runs:
#     wits play ai-man --brain FILE
wits: 1
name: hfsm

brain:
  machine: ghost
  states:
    alive:
      do: alive
      transitions:
        # This breaks off whatever runs inside, at any depth.
        - {when: eaten, to: eaten}
    eaten:
      do: go home
      transitions:
        - {when: at home, to: alive}

parts:
  alive:
    machine: alive
    states:
      leave home:
        do: leave home
        transitions:
          - {when: out, to: hunt}
      hunt:
        do: hunt
        transitions:
          - {when: pill holds, to: evade}
      evade:
        do: evade
        transitions:
          - {when: not pill holds, to: hunt}

  # The hunt comes in waves. Try other times while the game runs.
  hunt:
    machine: hunt
    states:
      chase:
        do: chase
        transitions:
          - {after: 8, to: wander}
      wander:
        do: to a random cell
        transitions:
          - {after: 4, to: chase}
