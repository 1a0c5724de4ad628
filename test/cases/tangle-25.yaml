format: 1
title: Tangle 25
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 5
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
  f2:
    kind: knowledge
    label: Fact 2
    start: false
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
      c0:
        label: Option 0
        requires: coin != 3 and time < 1
        spend: { time: 1 }
        set: { coin: 2 }
        repeat: always
      c2:
        label: Option 2
        requires: not f0 or f3 and not f1
        spend: { time: 1 }
        gain: { coin: 2 }
        set: { coin: 2 }
        ending: end1
      c3:
        label: Option 3
        spend: { time: 2 }
        gain: { coin: 1 }
        discover: [p3]
        ending: end2
  p1:
    name: Place 1
    hidden: true
    choices:
      c1:
        label: Option 1
        set: { coin: 3 }
      c4:
        label: Option 4
        requires: not f3
        spend: { time: 1 }
        reveal: [card1]
        discover: [p1]
      c7:
        label: Option 7
        requires: f0 and time != 1
        gain: { time: 1 }
        reveal: [card1]
        discover: [p1]
  p2:
    name: Place 2
    choices:
      c5:
        label: Option 5
        spend: { time: 1 }
        set: { f1: true }
      c6:
        label: Option 6
        requires: f4
        set: { f3: false }
        discover: [p3]
  p3:
    name: Place 3
    hidden: true
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p0, p2]
    label: Way 1
    spend: { time: 1 }
  k2:
    from: p0
    to: p3
    label: Way 2
  k3:
    between: [p3, p0]
    label: Way 3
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
    spend: { time: 1 }
    set: { f0: true }
    discover: [p1]
    ending: end2
  e1:
    name: Event 1
    when: coin > 3
    set: { f3: true }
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
    when: not (f4 or f1)
    ending: end1
  claim1:
    says: Claim 1.
    expect: impossible
    when: not (f1 or time < 2)
  claim2:
    says: Claim 2.
    expect: impossible
    when: f2 or coin < 2 and coin <= 3
    ending: end1
