# yaml-language-server: $schema=../../docs/brain.schema.json
wits: 1

traits:
  range: {default: 8, min: 0, max: 50}

memory:
  alarms: 0

brain:
  priority:
    - when: hurt
      do: flee
    - when: distance < range
      do: fight
    - patrol

parts:
  fight:
    machine: fight
    onEnter: alarms += 1
    states:
      chase:
        do: chase
        transitions:
          - {when: distance < 1, to: strike}
      strike:
        do: [swing, wait: 0.5]
        transitions:
          - {result: any, to: chase}

  patrol:
    - visit: gate
    - visit: {place: tower, seconds: 5}

  visit:
    parameters: {place: , seconds: 2}
    do:
      - walk: {to: $place}
      - wait: $seconds
