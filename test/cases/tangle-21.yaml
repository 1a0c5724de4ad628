format: 1
title: Tangle 21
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
        spend: { time: 2 }
        set: { f2: false }
        repeat: always
        ending: end0
      c4:
        label: Option 4
        set: { f1: true }
      c5:
        label: Option 5
        spend: { time: 1 }
        set: { f1: false }
        reveal: [card1]
  p1:
    name: Place 1
    choices:
      c0:
        label: Option 0
        requires: not (f2 or f0)
        spend: { time: 1 }
        ending: end0
      c2:
        label: Option 2
        spend: { time: 2 }
        set: { f0: true }
  p2:
    name: Place 2
    hidden: true
    choices:
      c3:
        label: Option 3
        spend: { time: 1 }
        gain: { time: 2 }
        set: { f0: true }
        repeat: always
        ending: end1
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p0, p2]
    label: Way 1
  k2:
    from: p2
    to: p0
    label: Way 2
    requires: time == 2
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
    when: f1 and f0
    spend: { time: 1, coin: 2 }
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
    requires: time >= 1
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: coin == 3 and f1
  claim1:
    says: Claim 1.
    expect: impossible
    when: f1
  claim2:
    says: Claim 2.
    expect: possible
    when: time >= 3 or coin >= 3 and not f2
