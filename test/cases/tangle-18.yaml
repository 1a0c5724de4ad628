format: 1
title: Tangle 18
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 3
  coin:
    kind: resource
    label: Coins
    start: 3
    min: 1
    max: 4
  f0:
    kind: knowledge
    label: Fact 0
    start: false
  f1:
    kind: flag
    label: Fact 1
    start: false
  f2:
    kind: knowledge
    label: Fact 2
    start: false
  f3:
    kind: flag
    label: Fact 3
    start: false
  round:
    kind: clock
    label: Round
    start: 1
    min: 1
    max: 2
places:
  p0:
    name: Place 0
    choices:
      c2:
        label: Option 2
        requires: not f2 or not f3 and f3
  p1:
    name: Place 1
    choices:
      c1:
        label: Option 1
        requires: not (f3 or coin > 3)
        spend: { time: 1 }
        set: { f1: false }
        discover: [p2]
      c3:
        label: Option 3
        requires: coin != 3
        set: { f1: true }
        reveal: [card0]
        repeat: always
      c5:
        label: Option 5
        requires: f2 and coin >= 2
        reveal: [card0]
        repeat: always
        ending: end2
      c6:
        label: Option 6
        requires: time > 3
        spend: { time: 1 }
        set: { f0: false }
  p2:
    name: Place 2
    hidden: true
  p3:
    name: Place 3
anywhere:
  c0:
    label: Option 0
    set: { f3: true }
    discover: [p2]
    repeat: always
  c4:
    label: Option 4
    set: { coin: 2 }
    reveal: [card0]
    discover: [p2]
    repeat: always
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p1, p2]
    label: Way 1
  k2:
    between: [p1, p3]
    label: Way 2
  k3:
    between: [p3, p0]
    label: Way 3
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
    set: { f3: true }
    recurs: true
  e1:
    name: Event 1
    when: time > 2
    spend: { time: 1, coin: 1 }
    set: { f0: true }
    reveal: [card1]
    discover: [p2]
    recurs: true
rounds:
  counter: round
  reset: [coin, f1, f3]
  retain: [time, f0, f2]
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
    when: f0
  claim1:
    says: Claim 1.
    expect: possible
    when: f0
  claim2:
    says: Claim 2.
    expect: possible
    when: not (coin > 2 or f1)
