# A walker. All share this brain, and each has a mind of its own.
# To play a copy of this file, and edit it as the game runs:
#     wits play crowd --brain FILE
wits: 1
name: walker

brain:
  machine: journey
  states:
    WALK:
      onEnter: take heart
      do: follow the field
      transitions:
        - {when: at the gate, to: ARRIVED}
        - {when: cut off, to: WAIT}
        - {when: held up, to: SQUEEZE}
    # Without this state, streams that meet in a narrow place jam.
    SQUEEZE:
      do: squeeze past
      transitions:
        - {when: through, to: WALK}
        - {after: "random(2, 3)", to: WALK}
    WAIT:
      do: make way
      transitions:
        - {when: not cut off, to: WALK}
    # A walker leaves the town when its brain succeeds at the gate.
    ARRIVED: {final: success}
