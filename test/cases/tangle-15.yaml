format: 1
title: Tangle 15
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 4
  coin:
    kind: resource
    label: Coins
    start: 1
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
    start: true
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
      c0:
        label: Option 0
        requires: coin != 2
        spend: { time: 1 }
        set: { f0: true }
      c2:
        label: Option 2
        spend: { time: 2 }
        set: { f2: true }
        reveal: [card1]
  p1:
    name: Place 1
  p2:
    name: Place 2
anywhere:
  c1:
    label: Option 1
    gain: { coin: 1 }
  c3:
    label: Option 3
    spend: { time: 1 }
    repeat: never
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p1, p2]
    label: Way 1
  k2:
    between: [p2, p0]
    label: Way 2
    requires: f2 or f1 and time < 1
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
    recurs: true
rounds:
  counter: round
  reset: [coin, f0, f2]
  retain: [time, f1]
  requires: time <= 1
  exhausted:
    ending: end2
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
  end2:
    title: Ending 2
    requires: f0 or f2 and time == 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: not f0
    ending: end0
  claim1:
    says: Claim 1.
    expect: possible
    when: coin != 1 or time == 2 and f0
  claim2:
    says: Claim 2.
    expect: possible
    when: f0
    ending: end1
