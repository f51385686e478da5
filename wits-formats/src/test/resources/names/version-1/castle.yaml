wits: 1
traits: {courage: 0.8, sightRange: 10, patience: 4}
memory: {spot: , jot: , sorties: 0}
brain:
  machine: watch
  fromAnyState: {on: bell, to: muster}
  states:
    rounds:
      do:
        - stroll: {gait: creep, pace: "{courage}", laps: 2, carrying: "{loot}", remark: dull}
        - walkTo: {to: "{home}", within: 3}
        - scout: {found: "{friend}", note: jot, tally: "{arrows}"}
      transitions:
        - {when: suspicion > courage, to: hide}
        - {on: ambush, into: foe, to: fight}
        - {on: contactHeard, into: clue, to: hide}
    hide:
      onEnter: [shout, sorties += 1]
      do:
        - pick cover
        - claimSpot: {into: "{spot}", radius: 6, hidden: true, avoid: "danger * 2", prefer: shade}
          do: {quietly: {strict: false}, do: {walkTo: "{spot}"}}
      transitions: {after: patience, to: rounds}
    fight:
      do: {holding: melee, do: {attack: {whom: "{foe}", blows: 2, reach: 1.5}}}
      transitions: [{when: hurt, to: hide}, {result: any, to: rounds}]
    muster:
      do: [join: red, share: {key: plan, value: angry}, orderTo: {x: 1, y: 2, formation: tortoise}, goTo: rounds]
      leadsTo: rounds
