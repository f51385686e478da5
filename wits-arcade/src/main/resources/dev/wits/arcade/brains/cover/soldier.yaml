# The machines that both of the soldier's brains run.
wits: 1

parts:
  # The grenade is mentioned only here at the top, yet it interrupts a state at any depth.
  soldier:
    parameters: {planning: }
    do:
      machine: soldier
      states:
        hold:
          transitions:
            - {when: grenade, to: dodge}
            - {when: told to move, to: find cover}
            - {when: seen, to: find cover}
        find cover:
          do: {find cover: {planning: $planning}}
          transitions:
            - {when: grenade, to: dodge}
            - {result: any, to: hold}
        dodge:
          do: [pick refuge, forceSuccess: dive clear, idle]
          transitions:
            - {when: it has burst, to: find cover}

  # The short waits are there so that each state can be seen.
  find cover:
    parameters: {planning: }
    do:
      machine: find cover
      states:
        leave hiding:
          do: leave hiding
          transitions:
            - {result: any, to: pick spot}
        pick spot:
          onEnter: pick spot
          transitions:
            - {after: 0.1, to: plan route}
        plan route:
          onEnter: $planning
          transitions:
            - {after: 0.1, to: follow route}
        follow route:
          do: follow route
          transitions:
            - {when: told to move, to: pick spot}
            - {when: sentry moved, to: pick spot}
            - {result: any, to: in cover}
        in cover: {final: success, onEnter: settle in}

  leave hiding:
    machine: leave hiding
    states:
      lift the lid:
        transitions:
          - {when: not in a skip, to: out}
          - {after: 0.35, to: climb out}
      climb out:
        transitions:
          - {after: 0.35, to: out}
      out: {final: success, onEnter: climb out}

  follow route:
    machine: follow route
    states:
      next point:
        transitions:
          - {when: points left, to: run to it}
          - {when: not points left, to: there}
      run to it:
        onEnter: take the next point
        do: run
        transitions:
          - {result: any, to: next point}
      there: {final: success}
