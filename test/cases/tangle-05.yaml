format: 1
title: Tangle 5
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
  f4:
    kind: knowledge
    label: Fact 4
    start: false
places:
  p0:
    name: Place 0
    choices:
      c3:
        label: Option 3
        requires: f0 or f2 and f0
        set: { f4: false }
      c4:
        label: Option 4
        requires: not f3 and not f1
        set: { f1: false }
      c6:
        label: Option 6
        spend: { time: 2 }
        set: { f1: true }
        reveal: [card1]
        repeat: always
  p1:
    name: Place 1
    choices:
      c1:
        label: Option 1
        requires: f3
        repeat: never
      c2:
        label: Option 2
        spend: { time: 1, coin: 1 }
        reveal: [card0]
anywhere:
  c0:
    label: Option 0
    requires: time == 3
    spend: { time: 2 }
    set: { f2: false }
    reveal: [card0]
  c5:
    label: Option 5
    set: { f2: true }
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p1, p0]
    label: Way 1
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
    spend: { time: 1 }
    set: { f3: true }
    reveal: [card1]
  e1:
    name: Event 1
    when: f1
    spend: { time: 1, coin: 1 }
    set: { f1: true }
  e2:
    name: Event 2
    when: f0 or f2 and f2
    spend: { time: 2 }
    set: { f2: true }
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
    requires: time < 3
  end2:
    title: Ending 2
    requires: not f1 and time < 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: not f0 or coin >= 1 and time <= 1
    ending: end2
  claim1:
    says: Claim 1.
    expect: impossible
    when: f1
  claim2:
    says: Claim 2.
    expect: impossible
    when: f4 and f2
    ending: end1
