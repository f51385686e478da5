# The ghost. The player is just one more layer.
# To play a copy of this file, and edit it as the game runs:
#     wits play bat-ghost --brain ghost=FILE
wits: 1
name: ghost

brain:
  subsumption: haunt
  # To make it shy, add {when: bat distance < 5, emit: away from the bat} as a layer, and let that suppress "float".
  layers:
    float: {emit: a whim}
    player: {emit: the keys}
  # For a second after the last key, the ghost stays where the player left it.
  wiring:
    - {suppress: float, by: player, hold: 1}
  actuators:
    glide: float
