# Version 1 of the format, with every kind of node. It must load for good.
wits: 1
name: every kind
include: [door.xml, dog.tree]
traits:
  patience: 2
  range: {default: 8, min: 0, max: 50}
memory:
  count: 0
  mood: calm
  heard:
events: [noise, quiet]
needs:
  near: condition
  a: action
brain:
  parallel: [trees, machines, chores, feelings, reflexes, rounds, hunger, errands, Door, dog.tree, old]
parts:
  trees:
    selector:
      - sequence: [a, near, count < 3, succeed, condition: mood == 'calm', set: count += 1]
      - priority: [{when: near, cooldown: 1, do: a}, idle]
      - {parallel: [a, b], successes: 1}
      - {random: [{do: a, weight: 2}, b], every: "random(1, 2)"}
      - race: [a, wait: patience, waitUntil: near, {waitFor: noise, into: heard}]
      - reactiveSequence: [near, reactiveSelector: [a, b]]
      - rememberingSequence: [a, rememberingSelector: [a, fail]]
      - invert: {forceSuccess: {forceFailure: {once: a}}}
      - {until: near, do: {forever: {untilSuccess: {untilFailure: a}}}}
      - {repeat: 2, retry: 2, do: [a, send: quiet]}
      - {repeatFor: 1 s, timeout: 500 ms, delay: patience / 10, cooldownAfterSuccess: 1, do: a}
  machines:
    machine: outer
    initial: awake
    dwell: 0.1
    fromAnyState: [{when: count > 99, to: done}, {on: quiet, to: asleep}]
    states:
      asleep:
        transitions: {on: noise, when: near, to: awake, history: deep}
      awake:
        onEnter: [mood = 'alert', send: noise]
        onExit: yawn
        do:
          regions:
            - machine: legs
              states:
                stand: {do: {goTo: walk}, leadsTo: walk}
                walk: {do: a, dwell: 1, transitions: [{result: failure, to: stand}]}
            - b
        transitions: [{after: patience, to: asleep}]
      done: {final: success}
  chores:
    stack:
    tasks:
      work: {do: {do: a, name: toil, onPause: yawn, onResume: yawn, onInterrupt: yawn}}
      look: {pushOn: noise, pushWhen: near, keepWhile: count < 5, onlyOver: [work], do: b}
  feelings:
    fuzzy: feelings
    enterAt: 0.3
    exitBelow: 0.2
    normalize: true
    states:
      bold: {degree: "rising(count, 0, range)", do: a}
      shy: {degree: not near, do: b}
  reflexes:
    subsumption: reflexes
    layers:
      cruise: {emit: "'forward'"}
      dodge: {when: near, emit: "'left'"}
      freeze: {do: {when: count > 2, do: {emit: true}}}
    wiring:
      - {suppress: cruise, by: dodge, hold: 0.2}
      - {inhibit: cruise, by: freeze}
    actuators: {steer: cruise}
  rounds:
    timetable: rounds
    goal: post
    order: loop
    remember: true
    goals: [gate, tower: {expiresAfter: 2}, chosen: {value: {mood}, keepFresh: true}]
    do: {priority: [{workOn: post, is: gate, do: a}, {when: near, do: {markReached: post}}, markFailed: post]}
  hunger:
    scoring: hunger
    goal: meal
    margin: 0.1
    every: 1
    retryAfter: 1
    options:
      snack: {consider: [count / 10], weight: patience}
      fast:
    do: idle
  errands:
    search: errands
    goal: errand
    facts: {near: , rich: count > 2}
    want: rich
    budget: 50
    limit: 500
    steps:
      approach: {gives: near}
      trade: {needs: near, gives: rich, cost: 1 + count}
    do: {priority: [{workOn: errand, do: a}, idle]}
  old:
    btcpp3:
      SequenceStar: [a, b, {Repeat: {num_cycles: 2}, do: b}]
  unused:
    gdx: {if: near, do: {invert: [a]}}
