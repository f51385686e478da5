# yaml-language-server: $schema=../../../docs/brain.schema.json
# Layers that all run in every tick and know nothing of each other. Only the wiring says which is heard.
wits: 1
name: subsumption

brain:
  subsumption: ghost
  layers:
    wander: {emit: a random cell}
    chase: {when: distance <= range, emit: the habitual target}
    evade: {when: pill holds, emit: away from the player}
    leave home: {when: at home, emit: the way out}
    go home: {when: eaten, emit: the way home}
  wiring:
    - {suppress: wander, by: chase}
    - {suppress: wander, by: evade}
    - {suppress: wander, by: leave home}
    - {suppress: wander, by: go home}
  actuators:
    steer: wander
