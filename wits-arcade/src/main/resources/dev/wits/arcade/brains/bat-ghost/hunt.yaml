# The network that both of the bat's brains run.
wits: 1

parts:
  hunt:
    subsumption: hunt
    # Each layer emits a direction, or is silent.
    layers:
      fly home: {when: not at home, emit: towards home}
      chase: {when: ghost distance < range, emit: towards the ghost}
    wiring:
      - {suppress: fly home, by: chase}
    actuators:
      wings: fly home
