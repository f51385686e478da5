# What the guards must do. docs/testing-brains.md explains the keys.
witsTest: 1
brain: ../../main/resources/guard.yaml
names: guard.names.json

given:
  set: {targetAge: .inf}

scenarios:
  pauses at each post, and goes on to the next:
    - running: patrol/walkTo
      memory: {pace: 2}
    - succeed: walkTo
      for: 0.7
      notRunning: walkTo
      notRun: nextPost
    - within: 0.3
      ran: nextPost
    - running: patrol/walkTo

  looks into a noise, and gives up:
    - at: 1
      set: {suspicious: true}
      running: investigate/walkTo
    - succeed: walkTo
      running: lookAround
    - send: {contactHeard: "4, 5"}
      running: investigate/walkTo
    - set: {suspicious: false}
      leaves: {walkTo: {takes: 1}, lookAround: {takes: 3}}
      for: 3.5
      running: investigate
    - within: 1
      running: patrol
      ran: forgetContacts

  runs at the thief:
    - at: 1
      set: {suspicious: true, alert: true, targetAge: 0}
      within: 2 ticks
      running: holding/run at the thief
      memory: {pace: 3.8}

  gets round the thief while two others give chase:
    - set: {suspicious: true, alert: true, targetAge: 0}
      decorators: {holding: failure}
      within: 0.5
      running: claimSpot/walkTo
    - succeed: walkTo
      running: watch
    # With nowhere to go round, it joins in.
    - decorators: {claimSpot: failure}
      running: run at the thief
      notRunning: holding

  searches for as long as its patience lasts:
    - set: {suspicious: true, alert: true, targetAge: 0, patience: 5}
      within: 0.5
      running: chase
    - set: {suspicious: false, alert: false, targetAge: 4}
      for: 5
      running: sweep/walkTo
    - within: 0.5
      running: patrol

  takes up a fresh trail, and stops when there is nowhere left to look:
    - set: {suspicious: true, alert: true, targetAge: 4}
      within: 0.5
      running: search
    - set: {targetAge: 1}
      running: investigate
    - set: {targetAge: 4}
      within: 0.5
      running: search
    - set: {suspicious: false, alert: false}
      succeed: sweep
      within: 0.5
      running: patrol
