# yaml-language-server: $schema=../../../docs/brain.schema.json
# A state machine. Each state lists its own ways out, so "eaten" is written three times.
wits: 1
name: fsm

brain:
  machine: ghost
  states:
    leave home:
      do: leave home
      transitions:
        - {when: eaten, to: go home}
        - {when: out, to: chase}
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
