wits: 1
brain:
  forever:
    - {turn: raise club, do: succeed}
    - wait: 2
    - {turn: strike, do: succeed}
    - {turn: gloat, do: succeed}
