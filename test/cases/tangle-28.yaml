format: 1
title: Tangle 28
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
    start: true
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
  p1:
    name: Place 1
  p2:
    name: Place 2
    choices:
      c1:
        label: Option 1
        requires: not (coin == 1 or f2)
        set: { f1: true }
        reveal: [card1]
      c2:
        label: Option 2
        spend: { time: 2 }
        reveal: [card1]
        repeat: never
  p3:
    name: Place 3
    choices:
      c0:
        label: Option 0
        spend: { time: 2 }
        gain: { coin: 1 }
        set: { f0: false }
        reveal: [card1]
        ending: end1
anywhere:
  c3:
    label: Option 3
    set: { coin: 2 }
    ending: end1
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p0, p2]
    label: Way 1
    requires: not (coin >= 2 or f0)
  k2:
    between: [p1, p3]
    label: Way 2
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
    when: time == 2
    spend: { time: 1 }
    gain: { time: 1 }
    set: { f2: true }
  e1:
    name: Event 1
    when: f3
    spend: { time: 2 }
    reveal: [card1]
  e2:
    name: Event 2
    when: time > 1 or coin != 3 and f1
    spend: { time: 2 }
    set: { f1: false }
endings:
  end0:
    title: Ending 0
    requires: f2
  end1:
    title: Ending 1
  end2:
    title: Ending 2
    requires: f3
claims:
  claim0:
    says: Claim 0.
    expect: possible
    when: not (f0 or f0)
    ending: end1
  claim1:
    says: Claim 1.
    expect: possible
    when: f3 and f1
    ending: end1
  claim2:
    says: Claim 2.
    expect: impossible
    when: time < 3 or not f1 and f1
    ending: end1
