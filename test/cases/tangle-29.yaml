format: 1
title: Tangle 29
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 3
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
    max: 2
places:
  p0:
    name: Place 0
    choices:
      c1:
        label: Option 1
        requires: f0
        set: { f1: true }
        discover: [p1]
  p1:
    name: Place 1
    hidden: true
  p2:
    name: Place 2
    choices:
      c0:
        label: Option 0
        spend: { time: 1 }
        discover: [p1]
        repeat: always
        ending: end0
      c3:
        label: Option 3
        requires: not (f0 or coin > 2)
        spend: { time: 1, coin: 1 }
        set: { f1: false }
        repeat: always
anywhere:
  c2:
    label: Option 2
    spend: { time: 1 }
    set: { f1: true }
    reveal: [card1]
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: f1 or coin != 2 and coin <= 1
  k1:
    between: [p0, p2]
    label: Way 1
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
    when: f0 or f0 and not f1
    gain: { coin: 1 }
    set: { f0: false }
    discover: [p1]
    recurs: true
rounds:
  counter: round
  reset: [time, coin, f0]
  retain: [f1]
  exhausted:
    ending: end2
endings:
  end0:
    title: Ending 0
    requires: f1
  end1:
    title: Ending 1
  end2:
    title: Ending 2
    requires: not (f1 or f0)
claims:
  claim0:
    says: Claim 0.
    expect: possible
    when: coin <= 3 or coin >= 3 and coin <= 2
  claim1:
    says: Claim 1.
    expect: possible
    when: not (f1 or f1)
    ending: end0
  claim2:
    says: Claim 2.
    expect: possible
    when: not (coin <= 2 or coin != 2)
    ending: end1
