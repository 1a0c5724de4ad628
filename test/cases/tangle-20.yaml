format: 1
title: Tangle 20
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
  f2:
    kind: knowledge
    label: Fact 2
    start: false
places:
  p0:
    name: Place 0
    choices:
      c0:
        label: Option 0
        requires: not (not f0 or f1)
        discover: [p2]
        ending: end0
      c1:
        label: Option 1
        requires: time == 3
        set: { f0: true }
        ending: end0
  p1:
    name: Place 1
    choices:
      c2:
        label: Option 2
        set: { f2: true }
        discover: [p2]
  p2:
    name: Place 2
    hidden: true
    choices:
      c3:
        label: Option 3
        set: { f2: true }
        reveal: [card1]
        discover: [p2]
        repeat: always
  p3:
    name: Place 3
    hidden: true
    choices:
      c4:
        label: Option 4
        requires: time != 1
        spend: { time: 2 }
        discover: [p2]
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: not (f0 or f2)
    spend: { time: 1 }
  k1:
    between: [p0, p2]
    label: Way 1
    requires: not f1 and f2
  k2:
    between: [p2, p3]
    label: Way 2
  k3:
    from: p3
    to: p0
    label: Way 3
    requires: not (not f0 or f2)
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
    when: f0 and f1
    spend: { time: 1, coin: 1 }
    gain: { time: 1 }
    set: { f2: false }
  e1:
    name: Event 1
    when: time <= 2
    spend: { time: 1 }
  e2:
    name: Event 2
    when: time <= 2
    set: { f0: true }
    discover: [p3]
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
    when: time == 3 and f2
    ending: end2
  claim1:
    says: Claim 1.
    expect: possible
    when: coin <= 1
    ending: end0
  claim2:
    says: Claim 2.
    expect: impossible
    when: not (coin == 2 or coin >= 3)
    ending: end1
