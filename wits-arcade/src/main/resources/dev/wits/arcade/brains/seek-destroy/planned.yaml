# The rover, under a timetable that moves its goal from beacon to beacon. Neither layer knows of the plan.
# To play a copy of this file, and edit it as the game runs:
#     wits play seek-destroy --brain FILE
wits: 1
name: rover
include: network.yaml

brain:
  timetable: patrol
  goal: goal
  order: loop
  # The game tells the plan when the rover arrives. HOME is a place too.
  goals:
    - ALPHA: {expiresAfter: 20}
    - BRAVO: {expiresAfter: 20}
    - CHARLIE: {expiresAfter: 20}
    - DELTA: {expiresAfter: 20}
    - ECHO: {expiresAfter: 20}
  do: seek and destroy
