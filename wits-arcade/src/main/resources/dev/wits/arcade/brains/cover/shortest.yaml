# The soldier, as three levels of machines. He takes no notice of being seen on the way.
# To play a copy of this file, and edit it as the game runs:
#     wits play cover --brain FILE
wits: 1
name: shortest
include: soldier.yaml

brain:
  soldier: {planning: plan the shortest route}
