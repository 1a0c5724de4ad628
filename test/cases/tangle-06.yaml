format: 1
title: Tangle 6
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
    start: true
  f1:
    kind: flag
    label: Fact 1
    start: false
places:
  p0:
    name: Place 0
    choices:
      c2:
        label: Option 2
        requires: time <= 1
        spend: { time: 1 }
        set: { f0: false }
        discover: [p2]
        ending: end1
  p1:
    name: Place 1
    choices:
      c3:
        label: Option 3
        requires: not (not f1 or coin != 1)
        spend: { time: 2 }
        gain: { coin: 2 }
        set: { f1: true }
      c4:
        label: Option 4
        spend: { time: 1 }
        gain: { coin: 1 }
        set: { f1: true }
        discover: [p2]
  p2:
    name: Place 2
    hidden: true
    choices:
      c1:
        label: Option 1
  p3:
    name: Place 3
    choices:
      c5:
        label: Option 5
        requires: f1 or f0 and not f0
        set: { f1: false }
anywhere:
  c0:
    label: Option 0
    requires: coin > 2 and f1
    spend: { time: 1, coin: 2 }
    set: { coin: 4 }
    discover: [p2]
    repeat: always
    ending: end2
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: coin != 1
  k1:
    between: [p0, p2]
    label: Way 1
  k2:
    between: [p1, p3]
    label: Way 2
    requires: f1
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
    when: f1
    spend: { time: 2 }
    gain: { coin: 1 }
    set: { f1: false }
    reveal: [card0]
  e1:
    name: Event 1
    when: time <= 2
    spend: { time: 2 }
    reveal: [card1]
    discover: [p2]
  e2:
    name: Event 2
    when: not (f1 or f1)
    spend: { time: 1 }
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
    expect: possible
    when: f1
    ending: end2
  claim1:
    says: Claim 1.
    expect: impossible
    when: time != 3
    ending: end2
  claim2:
    says: Claim 2.
    expect: impossible
    when: f0 or f0 and time > 3
