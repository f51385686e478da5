# A guard who stops to radio once it is sure, so that the whole shift closes in.
# To play a copy of this file, and edit it as the game runs:
#     wits play heist --brain FILE
wits: 1
name: squad
include: hunt.yaml

brain:
  machine: guard
  fromAnyState:
    - {when: contactReported, to: hunt}
  # A duty sets the guard's pace, and the label over its head.
  states:
    patrol:
      do:
        onEnter: patrol duty
        sequence: [next post, walk, look around: {seconds: "random(2.5, 4)"}]
      transitions:
        - {when: sensed something, to: notice}
    notice:
      do: {onEnter: notice duty, do: watch the lead}
      transitions:
        - {when: alarmed, to: radio}
        - {after: 0.8, to: investigate}
    investigate:
      do:
        onEnter: investigate duty
        sequence: [follow the lead, look around: {seconds: 3}]
      transitions:
        # Each new noise starts the state again.
        - {on: contactHeard, to: investigate}
        - {when: alarmed, to: radio}
        - {result: any, to: stand down}
    radio:
      do:
        onEnter: radio duty
        sequence: [{repeatFor: 0.6, do: watch the lead}, call]
      transitions:
        - {result: any, to: hunt}
    hunt:
      do:
        parallel:
          # It calls again for as long as it has him in sight.
          - forever: [waitUntil: in sight, {name: radio, do: call}, wait: 0.8]
          - forever:
              reactiveSelector:
                # The cooldown is the time to reload, in which the token goes to another guard.
                - {when: near him, cooldownAfterSuccess: 1.5, do: attack}
                - selector:
                    - take position: {where: AHEAD, duty: cut off duty}
                    - take position: {where: FLANK, duty: flank duty}
                    - {onEnter: flank duty, timeout: 1, do: follow the lead}
      transitions:
        - {when: lost him, to: search}
    search:
      do:
        onEnter: search duty
        timeout: 20
        # Checks each place, within a walk of 11 cells, to which he could have gone.
        do: {sweep: {into: "{spot}", range: 11}, do: {name: check, do: walk}}
      transitions:
        - {when: alarmed, to: hunt}
        - {when: sensed something, to: notice}
        - {result: any, to: stand down}
    stand down:
      onEnter: forgetContacts
      do: {onEnter: stand down duty, look around: {seconds: 2}}
      transitions:
        - {when: sensed something, to: notice}
        - {result: any, to: patrol}
