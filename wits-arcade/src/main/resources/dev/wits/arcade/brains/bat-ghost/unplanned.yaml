# The bat, with no plan. Its home is the lamp in the centre.
# To play a copy of this file, and edit it as the game runs:
#     wits play bat-ghost --brain FILE
wits: 1
name: bat
include: hunt.yaml

brain: hunt
