# yaml-language-server: $schema=../../../docs/brain.schema.json
# A behaviour tree, whose ghosts change their way to chase every ten seconds.
wits: 1
name: tree

brain:
  reactiveSelector:
    - sequence: [eaten, go home, leave home]
    - priority:
        - when: at home
          do: leave home
        - when: pill holds
          do: evade
        - random: [to the player, ahead of the player, behind the player, to a random cell]
          every: 10
