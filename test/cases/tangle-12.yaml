format: 1
title: Tangle 12
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 6
  coin:
    kind: resource
    label: Coins
    start: 1
    min: 0
    max: 4
  f0:
    kind: knowledge
    label: Fact 0
    start: false
  f1:
    kind: flag
    label: Fact 1
    start: false
  round:
    kind: clock
    label: Round
    start: 1
    min: 1
    max: 3
places:
  p0:
    name: Place 0
    choices:
      c1:
        label: Option 1
        spend: { time: 2 }
        set: { f1: true }
        reveal: [card1]
        repeat: always
      c2:
        label: Option 2
        requires: time == 2 and f0
        gain: { coin: 2 }
        set: { f0: true }
        reveal: [card1]
  p1:
    name: Place 1
  p2:
    name: Place 2
    hidden: true
    choices:
      c0:
        label: Option 0
        spend: { time: 1, coin: 2 }
        set: { f0: true }
        reveal: [card0]
        repeat: always
      c3:
        label: Option 3
        spend: { time: 1, coin: 1 }
        set: { f0: true }
        discover: [p2]
      c4:
        label: Option 4
        requires: not (f1 or f1)
        spend: { time: 1, coin: 1 }
        gain: { coin: 2 }
        discover: [p2]
        repeat: never
        ending: end1
  p3:
    name: Place 3
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    spend: { time: 1 }
  k1:
    between: [p0, p2]
    label: Way 1
    requires: time > 3 and not f1
  k2:
    between: [p2, p3]
    label: Way 2
    spend: { time: 1 }
  k3:
    from: p3
    to: p0
    label: Way 3
    requires: not f1
cards:
  card0:
    title: First card
    lines:
      - One line.
  card1:
    title: Second card
    lines:
      - Another line.
events:
  e0:
    name: Event 0
    when: time <= 0
    spend: { time: 1 }
    set: { f0: true }
    recurs: true
    ending: end1
  e1:
    name: Event 1
    when: time <= 1
    set: { f0: false }
    recurs: true
  e2:
    name: Event 2
    when: time <= 1
    spend: { time: 1 }
    set: { f1: true }
rounds:
  counter: round
  reset: [time, coin, f0, f1]
  retain: []
  requires: time <= 1
  exhausted:
    ending: end2
endings:
  end0:
    title: Ending 0
    requires: not f0 or coin == 2 and coin > 2
  end1:
    title: Ending 1
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: time <= 1 or f0 and f0
  claim1:
    says: Claim 1.
    expect: impossible
    when: time == 2 and not f0
  claim2:
    says: Claim 2.
    expect: impossible
    when: not f0
    ending: end1
