format: 1
title: Tangle 7
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 5
  coin:
    kind: resource
    label: Coins
    start: 2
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
        requires: f0 or coin == 1 and not f0
        set: { f0: true }
  p1:
    name: Place 1
    choices:
      c0:
        label: Option 0
        requires: f0 and time < 1
        spend: { time: 2 }
        gain: { time: 2 }
        set: { f1: true }
        repeat: always
  p2:
    name: Place 2
    choices:
      c6:
        label: Option 6
        requires: not f0
        set: { f0: true }
  p3:
    name: Place 3
    hidden: true
    choices:
      c3:
        label: Option 3
        spend: { time: 1 }
        gain: { time: 2 }
        set: { f1: true }
      c5:
        label: Option 5
        set: { f1: false }
        reveal: [card1]
        ending: end0
  p4:
    name: Place 4
    choices:
      c2:
        label: Option 2
        requires: coin != 3 and f1
        spend: { time: 1, coin: 1 }
        set: { f1: true }
      c4:
        label: Option 4
        gain: { time: 2 }
        set: { f0: true }
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: coin == 2
  k1:
    between: [p1, p2]
    label: Way 1
    requires: f0
  k2:
    between: [p1, p3]
    label: Way 2
  k3:
    between: [p3, p4]
    label: Way 3
    requires: not (f1 or f1)
  k4:
    between: [p4, p0]
    label: Way 4
    spend: { time: 1 }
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
    when: time <= 1
    set: { f1: true }
    discover: [p3]
    recurs: true
  e1:
    name: Event 1
    when: coin <= 3 or f0 and coin >= 3
    spend: { time: 1 }
    set: { f1: true }
  e2:
    name: Event 2
    when: time <= 0
    spend: { time: 1 }
    recurs: true
rounds:
  counter: round
  reset: [time, coin, f0, f1]
  retain: []
  exhausted:
    ending: end2
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: not (time <= 3 or not f1)
    ending: end1
  claim1:
    says: Claim 1.
    expect: possible
    when: time > 3 or not f0 and coin <= 2
    ending: end1
  claim2:
    says: Claim 2.
    expect: possible
    when: f0 and coin < 1
