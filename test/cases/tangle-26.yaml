format: 1
title: Tangle 26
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
places:
  p0:
    name: Place 0
    choices:
      c0:
        label: Option 0
        spend: { time: 1 }
        set: { f3: true }
        reveal: [card1]
      c2:
        label: Option 2
        requires: coin < 3 or f2 and not f2
        spend: { time: 1, coin: 1 }
        set: { f3: true }
  p1:
    name: Place 1
  p2:
    name: Place 2
    hidden: true
    choices:
      c3:
        label: Option 3
        set: { f2: true }
        repeat: never
      c4:
        label: Option 4
        requires: not (time >= 1 or f1)
        spend: { time: 1, coin: 2 }
        set: { f2: true }
        discover: [p2]
        ending: end2
      c8:
        label: Option 8
        requires: f2 or f0 and coin > 3
        spend: { time: 1, coin: 2 }
        set: { f3: true }
        repeat: never
        ending: end1
  p3:
    name: Place 3
    choices:
      c5:
        label: Option 5
        requires: f0
        spend: { time: 1, coin: 1 }
        set: { f2: false }
        discover: [p2]
        repeat: never
      c7:
        label: Option 7
        requires: not f1 or f1 and time >= 2
        set: { f3: false }
anywhere:
  c1:
    label: Option 1
    requires: f0
    spend: { time: 1, coin: 1 }
    set: { f3: true }
  c6:
    label: Option 6
    gain: { time: 1 }
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p0, p2]
    label: Way 1
    requires: not f1
  k2:
    between: [p0, p3]
    label: Way 2
    requires: not (coin <= 3 or f0)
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
    when: coin != 1 and f3
    spend: { time: 1 }
    reveal: [card0]
    discover: [p2]
  e1:
    name: Event 1
    when: f0 or f1 and f0
    spend: { time: 1, coin: 1 }
    gain: { coin: 2 }
    set: { f2: true }
    ending: end2
  e2:
    name: Event 2
    when: not (coin != 1 or f2)
    set: { f1: true }
    ending: end1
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
    when: not f2 or f1 and f1
    ending: end1
  claim1:
    says: Claim 1.
    expect: possible
    when: f2
    ending: end1
  claim2:
    says: Claim 2.
    expect: impossible
    when: coin <= 2 and not f3
    ending: end0
