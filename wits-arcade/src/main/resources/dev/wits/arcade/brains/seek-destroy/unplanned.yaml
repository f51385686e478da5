# The rover, with no plan. Its goal stays empty, so it guards its home.
# To play a copy of this file, and edit it as the game runs:
#     wits play seek-destroy --brain FILE
wits: 1
name: rover
include: network.yaml

brain: seek and destroy
