# The sentry. It sees all round from wherever it stands, and the game throws its grenades.
# To play a copy of this file, and edit it as the game runs:
#     wits play cover --brain sentry=FILE
wits: 1
name: sentry

brain:
  machine: sentry
  states:
    watch:
      transitions:
        - {after: 11, to: change post}
    # With "pick the next post", it goes round in order.
    change post:
      onEnter: pick any other post
      do: walk
      transitions:
        - {result: any, to: watch}
