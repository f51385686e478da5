# The parts that both of the guards' brains use.
wits: 1

traits:
  # How many guards may attack at once.
  attackers: {default: 2, min: 0, max: 5}

parts:
  # Fails while the other guards hold all the tokens.
  attack:
    name: holding attack
    holding: {token: attack, count: {attackers}}
    do:
      - onEnter: attack duty
        until: a clear shot
        do: [follow the lead, look around: {seconds: 1.5}]
      - onEnter: aim duty
        repeatFor: 0.55
        do: watch the lead
      - fire

  # Fails if there is no such place, as there is none ahead of a thief who is not running.
  take position:
    parameters: {where: , duty: }
    do:
      claim a spot: $where
      do:
        onEnter: $duty
        forceSuccess:
          timeout: 2
          do: [{name: take position, do: walk}, watch the lead]

  look around:
    parameters: {seconds: }
    do: {name: look around, lookAround: $seconds}
