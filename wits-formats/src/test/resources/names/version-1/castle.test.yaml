witsTest: 1
brain: castle.yaml
names: castle.names.json
tick: 0.5
seed: 7
given:
  set: {home: "3, 4", suspicion: 0.1}
scenarios:
  hides when suspicious, until its patience is out:
    - running: rounds/stroll
      for: 2
    - at: 5
      set: {suspicion: 0.9}
      running: [hide, pick cover]
      ran: shout
      memory: {sorties: 1}
    - succeed: pick cover
      set: {suspicion: 0}
      running: quietly/walkTo
    - decorators: {claimSpot: running}
      notRunning: walkTo
    - within: 3
      running: rounds
      status: running
  fights back:
    seed: 2
    steps:
      - leaves: {stroll: RS, walkTo: {takes: 1, then: failure}, attack: running}
        after: 2 ticks
        running: walkTo
      - send: {ambush: Grishnak}
        running: attack
        memory: {foe: Grishnak}
      - fail: attack
      - running: rounds
        notRun: hide
  answers the bell:
    - leaves: {join: success, share: success, orderTo: {takes: 500 ms, goTo: rounds}}
    - send: bell
      within: 1
      running: orderTo
    - within: 1
      running: rounds
