# A captain who marches in the formation that the banner names, which doubles its points.
# To play a copy of this file, and edit it as the game runs:
#     wits play armies --brain FILE
wits: 1
name: drilled
include: banners.yaml

brain:
  priority:
    - when: in command
      # Try "march in a wedge" or "march in a column".
      do: {pick a banner: {order: march in formation}}
    - {name: leave it to the player, do: idle}
