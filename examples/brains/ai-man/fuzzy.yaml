# yaml-language-server: $schema=../../../docs/brain.schema.json
# Several states at once, each pulling on the ghost by its degree. In a degree, "and" takes the lesser of two.
wits: 1
name: fuzzy

brain:
  fuzzy: ghost
  states:
    chase:
      degree: out and not fear and not falling(distance, 0, 2 * range)
      do: chase
    pounce:
      degree: out and not fear and falling(distance, 0, 2 * range)
      do: to the player
    evade:
      degree: edible and rising(pill time - courage, 0, 2) and falling(distance, range, 3 * range)
      do: evade
    go home:
      degree: eaten
      do: go home
    leave home:
      degree: at home
      do: leave home
