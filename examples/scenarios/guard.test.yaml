witsTest: 1
brain: ../brains/guard.yaml

given:
  set: {distance: 20}

scenarios:
  walks its round:
    - running: patrol/walk
    - succeed: walk
      for: 1.5
      notRunning: walk
    - within: 1
      running: walk

  fights, until it is hurt:
    - at: 3
      set: {distance: 5}
      running: chase
      memory: {alarms: 1}
    - set: {distance: 0.5}
      running: strike/swing
    - set: {hurt: true}
      running: flee
