# The bat, under a timetable that moves its home from crypt to crypt. Neither layer knows of the plan.
# To play a copy of this file, and edit it as the game runs:
#     wits play bat-ghost --brain FILE
wits: 1
name: bat
include: hunt.yaml

brain:
  timetable: swap crypts
  goal: home
  order: random
  # CENTRE is a place too.
  goals:
    - WEST_CRYPT: {expiresAfter: "random(5, 12)"}
    - EAST_CRYPT: {expiresAfter: "random(5, 12)"}
    - SOUTH_CRYPT: {expiresAfter: "random(5, 12)"}
  do: hunt
