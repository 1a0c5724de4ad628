format: 1
title: Tangle 14
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 4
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
places:
  p0:
    name: Place 0
    choices:
      c1:
        label: Option 1
        requires: not f2 and f2
        set: { f0: true }
        repeat: always
        ending: end1
      c6:
        label: Option 6
        requires: coin >= 1 or f1 and f1
        reveal: [card0]
      c7:
        label: Option 7
        set: { f2: true }
  p1:
    name: Place 1
    choices:
      c4:
        label: Option 4
        set: { f0: true }
        reveal: [card0]
        ending: end0
  p2:
    name: Place 2
    choices:
      c3:
        label: Option 3
        spend: { time: 2 }
        set: { coin: 2 }
  p3:
    name: Place 3
    hidden: true
    choices:
      c5:
        label: Option 5
        spend: { time: 1, coin: 2 }
        reveal: [card0]
anywhere:
  c0:
    label: Option 0
    requires: f0
    spend: { time: 2 }
    ending: end0
  c2:
    label: Option 2
    requires: f1 and f2
    spend: { time: 2 }
    set: { f1: true }
    ending: end0
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p0, p2]
    label: Way 1
  k2:
    from: p2
    to: p3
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
    when: time < 1 and f1
    spend: { time: 2 }
    set: { f0: false }
    reveal: [card1]
    ending: end2
  e1:
    name: Event 1
    when: f0
    spend: { time: 2 }
    set: { f1: true }
    ending: end1
  e2:
    name: Event 2
    when: time <= 2
    spend: { time: 1 }
    set: { f0: true }
    reveal: [card0]
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
  end2:
    title: Ending 2
    requires: not f1
claims:
  claim0:
    says: Claim 0.
    expect: possible
    when: f0 and coin != 2
  claim1:
    says: Claim 1.
    expect: impossible
    when: not f1 and time == 1
  claim2:
    says: Claim 2.
    expect: possible
    when: f1
    ending: end0
