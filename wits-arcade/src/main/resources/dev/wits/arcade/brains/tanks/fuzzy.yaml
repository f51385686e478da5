# The green tank, with both states at once. Each leaf steers as strongly as its state's degree.
# To play a copy of this file, and edit it as the game runs:
#     wits play tanks --brain FILE
wits: 1
name: fuzzy

traits:
  # The distance of the nearest raider at which "danger" is one half.
  caution: {default: 7, min: 0, max: 14}

brain:
  fuzzy: tank
  # The gap between these keeps a state from flickering on and off.
  enterAt: 0.15
  exitBelow: 0.05
  states:
    # At the worst it retreats by 80%, and still attacks by 20%.
    attack:
      degree: max(0.2, 1 - danger)
      do: fire on the weakest
    retreat:
      degree: min(0.8, danger)
      do: evade the nearest
