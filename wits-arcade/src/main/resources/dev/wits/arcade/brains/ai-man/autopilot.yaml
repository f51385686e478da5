# AI-Man himself, while no person steers him. This brain is ticked only when he is about to be able to turn.
# To play a copy of this file, and edit it as the game runs:
#     wits play ai-man --brain player=FILE
wits: 1
name: autopilot

brain:
  # The first child whose condition holds presses a direction.
  priority:
    - when: cornered
      do: escape
    - when: prey in reach
      do: hunt
    # Try "distance < 10" here, to have him use the pills up sooner.
    - when: chased near a pill
      do: take the pill
    - graze
