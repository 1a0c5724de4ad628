format: 1
title: Tangle 17
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 3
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
places:
  p0:
    name: Place 0
    choices:
      c0:
        label: Option 0
        set: { f1: true }
      c2:
        label: Option 2
        spend: { time: 1, coin: 1 }
        ending: end2
      c4:
        label: Option 4
  p1:
    name: Place 1
    choices:
      c3:
        label: Option 3
        requires: f1 or coin == 3 and time < 2
        spend: { time: 1 }
        set: { f0: true }
        ending: end1
  p2:
    name: Place 2
  p3:
    name: Place 3
anywhere:
  c1:
    label: Option 1
    requires: not (f1 or time <= 3)
    spend: { time: 1, coin: 1 }
    gain: { time: 1 }
    set: { f0: true }
    reveal: [card1]
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: not (f1 or f0)
  k1:
    between: [p0, p2]
    label: Way 1
  k2:
    from: p1
    to: p3
    label: Way 2
    requires: time >= 1
  k3:
    from: p3
    to: p0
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
    when: time <= 0
    set: { f1: true }
    reveal: [card1]
  e1:
    name: Event 1
    when: time <= 1
    spend: { time: 1 }
  e2:
    name: Event 2
    when: time <= 1
    spend: { time: 1 }
    gain: { coin: 1 }
    set: { f0: false }
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
    requires: f0 and coin <= 1
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: possible
    when: not f1
  claim1:
    says: Claim 1.
    expect: possible
    when: f0
    ending: end0
  claim2:
    says: Claim 2.
    expect: possible
    when: time < 3 or f1 and time < 3
    ending: end2
