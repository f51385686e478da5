# A ghost, as a stack. The way to chase is drawn once a life, and is still there whenever the tasks above it have dropped.
# To play a copy of this file, and edit it as the game runs:
#     wits play ai-man --brain FILE
wits: 1
name: stack

brain:
  stack: ghost
  tasks:
    # The first task is the bottom one. The others are pushed over it, and pause it.
    chase:
      do:
        random: [to the player, ahead of the player, behind the player, to a random cell]
    evade:
      pushWhen: pill holds
      keepWhile: pill holds
      onlyOver: chase
      do: evade
    # This stays under "leave home", and drops with it.
    go home:
      pushWhen: eaten
      keepWhile: not out
      do: go home
    leave home:
      pushWhen: at home
      keepWhile: at home
      do: leave home
