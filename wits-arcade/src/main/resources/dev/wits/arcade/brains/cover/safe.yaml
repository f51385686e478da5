# The soldier, as three levels of machines. His routes keep out of the sentry's sight.
# To play a copy of this file, and edit it as the game runs:
#     wits play cover --brain FILE
wits: 1
name: safe
include: soldier.yaml

traits:
  # How many hidden steps he will add to save one in sight.
  caution: {default: 15, min: 0, max: 50}

brain:
  soldier: {planning: plan a safe route}
