format: 1
title: Tangle 10
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 6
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
    start: true
  f2:
    kind: knowledge
    label: Fact 2
    start: true
  f3:
    kind: flag
    label: Fact 3
    start: false
  f4:
    kind: knowledge
    label: Fact 4
    start: false
places:
  p0:
    name: Place 0
    choices:
      c1:
        label: Option 1
        requires: time > 2
        gain: { coin: 2 }
        set: { f3: true }
        ending: end2
  p1:
    name: Place 1
    hidden: true
    choices:
      c0:
        label: Option 0
        gain: { coin: 2 }
        set: { f1: true }
        repeat: never
        ending: end0
      c5:
        label: Option 5
        spend: { time: 1, coin: 1 }
  p2:
    name: Place 2
    choices:
      c2:
        label: Option 2
        spend: { time: 1 }
        set: { f1: true }
        ending: end2
  p3:
    name: Place 3
    choices:
      c3:
        label: Option 3
        spend: { time: 1 }
        discover: [p1]
      c4:
        label: Option 4
        spend: { time: 1 }
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p0, p2]
    label: Way 1
  k2:
    between: [p0, p3]
    label: Way 2
  k3:
    between: [p3, p0]
    label: Way 3
    requires: f2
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
    when: not f2
    spend: { time: 1 }
    set: { f1: true }
  e1:
    name: Event 1
    when: time <= 0
    spend: { time: 2 }
    set: { f0: false }
  e2:
    name: Event 2
    when: time <= 0
    set: { f0: true }
    reveal: [card1]
    discover: [p1]
endings:
  end0:
    title: Ending 0
    requires: f2
  end1:
    title: Ending 1
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: f2
  claim1:
    says: Claim 1.
    expect: impossible
    when: f3
  claim2:
    says: Claim 2.
    expect: impossible
    when: coin != 1
