# A ghost, as layers that all run in every tick and know nothing of each other. Only the wiring says which is heard.
# To play a copy of this file, and edit it as the game runs:
#     wits play ai-man --brain FILE
wits: 1
name: subsumption

traits:
  # How many cells away the player counts as near.
  range: {default: 9, min: 1, max: 40}

brain:
  subsumption: ghost
  layers:
    wander: {emit: a random cell}
    chase: {when: distance <= range, emit: the habitual target}
    evade: {when: pill holds, emit: away from the player}
    leave home: {when: at home, emit: the way out}
    go home: {when: eaten, emit: the way home}
  # A later junction wins over an earlier one.
  wiring:
    - {suppress: wander, by: chase}
    - {suppress: wander, by: evade}
    - {suppress: wander, by: leave home}
    - {suppress: wander, by: go home}
  # The ghost steers by whatever comes out at the end of the wire that starts at "wander".
  actuators:
    steer: wander
