# How both of the captains' brains choose a banner and take it.
wits: 1

traits:
  # The share of a banner's score that it loses for each company that would be there first.
  spread: {default: 0.7, min: 0, max: 1}

parts:
  # Gives the order, and sees it through. Routes, queues and making way are the crowd's business.
  take the banner:
    parameters: {order: }
    do:
      machine: take the banner
      fromAnyState:
        - {when: it is up, to: done}
      states:
        give the order:
          onEnter: $order
          transitions:
            - {after: 0.1, to: march}
        march:
          transitions:
            - {when: troops rejoined, to: give the order}
            - {when: in the ring, to: raise it}
            - {when: cut off, to: give up}
        raise it:
          transitions:
            - {when: not in the ring, to: march}
        done: {final: success}
        give up: {final: failure}

  pick a banner:
    parameters: {order: }
    do:
      scoring: pick a banner
      goal: banner
      every: random(0.4, 0.6)
      # To turn a company round costs time, so a rival must score twice as much.
      margin: 1
      do:
        priority:
          - workOn: banner
            do: {take the banner: {order: $order}}
          - {name: stand easy, onEnter: halt, do: idle}
      # A site's score is the product of four numbers: whether there is a banner to raise, how near it is,
      # what it is worth, and how far it has been left to this company.
      options:
        west hill:
          value: WEST_HILL
          consider:
            - west hill is ours
            - 0.1 + 0.9 * falling(west hill seconds, 0, 20)
            - 0.7 + 0.3 * west hill worth / 100
            - pow(1 - spread, west hill rivals)
        west green:
          value: WEST_GREEN
          consider:
            - west green is ours
            - 0.1 + 0.9 * falling(west green seconds, 0, 20)
            - 0.7 + 0.3 * west green worth / 100
            - pow(1 - spread, west green rivals)
        west shore:
          value: WEST_SHORE
          consider:
            - west shore is ours
            - 0.1 + 0.9 * falling(west shore seconds, 0, 20)
            - 0.7 + 0.3 * west shore worth / 100
            - pow(1 - spread, west shore rivals)
        west bank:
          value: WEST_BANK
          consider:
            - west bank is ours
            - 0.1 + 0.9 * falling(west bank seconds, 0, 20)
            - 0.7 + 0.3 * west bank worth / 100
            - pow(1 - spread, west bank rivals)
        castle:
          value: CASTLE
          consider:
            - castle is ours
            - 0.1 + 0.9 * falling(castle seconds, 0, 20)
            - 0.7 + 0.3 * castle worth / 100
            - pow(1 - spread, castle rivals)
        island:
          value: ISLAND
          consider:
            - island is ours
            - 0.1 + 0.9 * falling(island seconds, 0, 20)
            - 0.7 + 0.3 * island worth / 100
            - pow(1 - spread, island rivals)
        east bank:
          value: EAST_BANK
          consider:
            - east bank is ours
            - 0.1 + 0.9 * falling(east bank seconds, 0, 20)
            - 0.7 + 0.3 * east bank worth / 100
            - pow(1 - spread, east bank rivals)
        east hill:
          value: EAST_HILL
          consider:
            - east hill is ours
            - 0.1 + 0.9 * falling(east hill seconds, 0, 20)
            - 0.7 + 0.3 * east hill worth / 100
            - pow(1 - spread, east hill rivals)
        east green:
          value: EAST_GREEN
          consider:
            - east green is ours
            - 0.1 + 0.9 * falling(east green seconds, 0, 20)
            - 0.7 + 0.3 * east green worth / 100
            - pow(1 - spread, east green rivals)
        east shore:
          value: EAST_SHORE
          consider:
            - east shore is ours
            - 0.1 + 0.9 * falling(east shore seconds, 0, 20)
            - 0.7 + 0.3 * east shore worth / 100
            - pow(1 - spread, east shore rivals)
