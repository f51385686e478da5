# A captain who lets each troop find its own way, at its own speed.
# To play a copy of this file, and edit it as the game runs:
#     wits play armies --brain FILE
wits: 1
name: rabble
include: banners.yaml

brain:
  priority:
    - when: in command
      # Try "march in formation".
      do: {pick a banner: {order: march as a rabble}}
    - {name: leave it to the player, do: idle}
