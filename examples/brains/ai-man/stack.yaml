# yaml-language-server: $schema=../../../docs/brain.schema.json
# A stack. The way to chase is drawn once, and is still there whenever the tasks above it have dropped.
wits: 1
name: stack

brain:
  stack: ghost
  tasks:
    chase:
      do:
        random: [to the player, ahead of the player, behind the player, to a random cell]
    evade:
      pushWhen: pill holds
      keepWhile: pill holds
      onlyOver: chase
      do: evade
    go home:
      pushWhen: eaten
      keepWhile: not out
      do: go home
    leave home:
      pushWhen: at home
      keepWhile: at home
      do: leave home
