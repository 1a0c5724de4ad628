format: 1
title: Tangle 30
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
      c2:
        label: Option 2
        spend: { time: 1 }
        set: { f4: true }
        ending: end2
      c5:
        label: Option 5
        requires: coin > 1 and f2
        set: { f4: true }
      c6:
        label: Option 6
        set: { f0: false }
        reveal: [card0]
        ending: end0
  p1:
    name: Place 1
  p2:
    name: Place 2
    choices:
      c0:
        label: Option 0
        spend: { time: 1 }
        reveal: [card1]
      c1:
        label: Option 1
        requires: coin != 3
        set: { f2: true }
        repeat: always
      c3:
        label: Option 3
        requires: f2
      c7:
        label: Option 7
        spend: { time: 1 }
        set: { f1: true }
anywhere:
  c4:
    label: Option 4
    spend: { time: 1 }
    set: { f2: true }
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    spend: { time: 1 }
  k1:
    between: [p1, p2]
    label: Way 1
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
    when: time <= 0
    spend: { time: 1, coin: 1 }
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
    when: coin != 2 and f1
    ending: end1
  claim1:
    says: Claim 1.
    expect: impossible
    when: f4 or coin >= 3 and f3
  claim2:
    says: Claim 2.
    expect: possible
    when: not f1
