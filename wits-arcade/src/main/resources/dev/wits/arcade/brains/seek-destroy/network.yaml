# The network that both of the rover's brains run.
wits: 1

parts:
  seek and destroy:
    subsumption: seek and destroy
    # Both layers run in every tick. Each emits LEFT, RIGHT or FORWARD, or is silent.
    layers:
      seek: {when: not at the goal, emit: towards the goal}
      destroy: {when: drone distance < range, emit: towards the drone}
    # While Destroy speaks, its messages take the place of Seek's.
    wiring:
      - {suppress: seek, by: destroy}
    actuators:
      motors: seek
      blades: destroy
