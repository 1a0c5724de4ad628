format: 1
title: Tangle 16
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 4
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
places:
  p0:
    name: Place 0
  p1:
    name: Place 1
    hidden: true
  p2:
    name: Place 2
    choices:
      c0:
        label: Option 0
        spend: { time: 2 }
        gain: { time: 1 }
        set: { f0: true }
        repeat: always
  p3:
    name: Place 3
  p4:
    name: Place 4
    hidden: true
    choices:
      c2:
        label: Option 2
        requires: f1
        spend: { time: 1 }
        set: { f1: false }
        reveal: [card0]
        repeat: never
      c3:
        label: Option 3
        spend: { time: 2 }
        set: { f0: true }
      c4:
        label: Option 4
        requires: coin != 1
        set: { f0: false }
        reveal: [card0]
        ending: end2
anywhere:
  c1:
    label: Option 1
    spend: { time: 1, coin: 1 }
    set: { f0: false }
    ending: end0
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p1, p2]
    label: Way 1
    requires: not f0
  k2:
    between: [p0, p3]
    label: Way 2
  k3:
    between: [p1, p4]
    label: Way 3
    spend: { time: 1 }
  k4:
    between: [p4, p0]
    label: Way 4
    requires: time > 2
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
    when: not (coin != 2 or coin > 2)
    reveal: [card1]
    discover: [p4]
  e1:
    name: Event 1
    when: coin < 2 or f1 and time >= 3
    spend: { time: 2 }
    reveal: [card1]
    discover: [p1]
  e2:
    name: Event 2
    when: time <= 2
    spend: { time: 2 }
    set: { f0: true }
    reveal: [card0]
endings:
  end0:
    title: Ending 0
    requires: not (time <= 1 or f1)
  end1:
    title: Ending 1
    requires: not f1
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: possible
    when: not (f0 or f1)
    ending: end1
  claim1:
    says: Claim 1.
    expect: possible
    when: f1 or not f0 and f0
    ending: end1
  claim2:
    says: Claim 2.
    expect: impossible
    when: not f0
    ending: end2
