# A ghost, as a fuzzy machine: several states at once, each pulling by its degree, from 0 to 1.
# In a degree, "and" takes the lesser of two, and "not" is one minus.
# To play a copy of this file, and edit it as the game runs:
#     wits play ai-man --brain FILE
wits: 1
name: fuzzy

traits:
  # How many cells away the player counts as near.
  range: {default: 9, min: 1, max: 40}

brain:
  fuzzy: ghost
  states:
    # From afar it chases by habit. The nearer it comes, the more it goes straight for the player.
    chase:
      degree: out and not fear and not falling(distance, 0, 2 * range)
      do: chase
    pounce:
      degree: out and not fear and falling(distance, 0, 2 * range)
      do: to the player
    # This is what "fear" works out: it fades in the pill's last 2 s, and with distance.
    evade:
      degree: edible and rising(pill time - courage, 0, 2) and falling(distance, range, 3 * range)
      do: evade
    go home:
      degree: eaten
      do: go home
    leave home:
      degree: at home
      do: leave home
