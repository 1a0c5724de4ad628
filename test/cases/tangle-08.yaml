format: 1
title: Tangle 8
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
  f2:
    kind: knowledge
    label: Fact 2
    start: false
  f3:
    kind: flag
    label: Fact 3
    start: true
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
        spend: { time: 1, coin: 2 }
        set: { f2: true }
        reveal: [card0]
        discover: [p1]
  p1:
    name: Place 1
    hidden: true
    choices:
      c4:
        label: Option 4
        requires: not (not f2 or f0)
        spend: { time: 2 }
        gain: { coin: 1 }
        set: { f0: true }
  p2:
    name: Place 2
    choices:
      c0:
        label: Option 0
        spend: { time: 1 }
        set: { f3: true }
      c3:
        label: Option 3
        requires: not f3 or coin >= 3 and time < 2
        spend: { time: 2 }
        set: { f2: true }
anywhere:
  c2:
    label: Option 2
    requires: time != 1 or f0 and not f0
    set: { f3: true }
    ending: end1
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: coin > 2 and not f2
  k1:
    between: [p0, p2]
    label: Way 1
    requires: coin >= 2
  k2:
    between: [p2, p0]
    label: Way 2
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
    reveal: [card0]
    discover: [p1]
    recurs: true
  e1:
    name: Event 1
    when: f2
    set: { f1: true }
    recurs: true
  e2:
    name: Event 2
    when: f1 or f2 and coin < 1
    set: { f2: false }
rounds:
  counter: round
  reset: [time, coin, f0, f1, f2, f3]
  retain: []
  exhausted:
    ending: end2
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
    requires: coin != 1 or time > 3 and coin == 3
  end2:
    title: Ending 2
    requires: f3 and time >= 3
claims:
  claim0:
    says: Claim 0.
    expect: possible
    when: not f0
    ending: end0
  claim1:
    says: Claim 1.
    expect: possible
    when: time == 3 or not f3 and not f0
    ending: end1
  claim2:
    says: Claim 2.
    expect: possible
    when: time == 3 or f3 and not f1
