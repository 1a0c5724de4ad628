format: 1
title: Tangle 2
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 5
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
places:
  p0:
    name: Place 0
    choices:
      c1:
        label: Option 1
        requires: f0
        spend: { time: 1, coin: 2 }
        gain: { time: 1 }
        discover: [p1]
        repeat: never
      c4:
        label: Option 4
        requires: not (f1 or f2)
        spend: { time: 1, coin: 1 }
        gain: { time: 1 }
        set: { f1: true }
        repeat: always
  p1:
    name: Place 1
    hidden: true
    choices:
      c2:
        label: Option 2
        spend: { time: 1, coin: 2 }
        set: { f0: false }
      c3:
        label: Option 3
        requires: time > 3
        set: { f1: true }
        repeat: always
  p2:
    name: Place 2
    choices:
      c0:
        label: Option 0
        spend: { time: 1 }
        set: { coin: 1 }
        reveal: [card0]
        discover: [p1]
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p1, p2]
    label: Way 1
    spend: { time: 1 }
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
    when: time <= 1
    spend: { time: 1 }
    set: { f0: true }
    reveal: [card1]
    discover: [p1]
  e1:
    name: Event 1
    when: f2
    spend: { time: 2 }
    set: { f2: false }
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
  end2:
    title: Ending 2
    requires: time <= 3
claims:
  claim0:
    says: Claim 0.
    expect: possible
    when: f2
    ending: end2
  claim1:
    says: Claim 1.
    expect: possible
    when: not (f2 or time >= 1)
    ending: end1
  claim2:
    says: Claim 2.
    expect: impossible
    when: time == 1 and time <= 1
