format: 1
title: Tangle 3
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 3
  coin:
    kind: resource
    label: Coins
    start: 3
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
places:
  p0:
    name: Place 0
  p1:
    name: Place 1
    choices:
      c2:
        label: Option 2
        spend: { time: 2 }
        set: { f0: true }
      c4:
        label: Option 4
        requires: f0 and time != 2
        set: { f0: true }
  p2:
    name: Place 2
    choices:
      c1:
        label: Option 1
        spend: { time: 1, coin: 1 }
        set: { f0: true }
      c3:
        label: Option 3
        spend: { time: 1, coin: 2 }
        set: { coin: 4 }
        reveal: [card0]
anywhere:
  c0:
    label: Option 0
    spend: { time: 1, coin: 2 }
    set: { f1: true }
    ending: end2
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
    when: time <= 2
    spend: { time: 2 }
    gain: { time: 1 }
    set: { coin: 3 }
    reveal: [card0]
  e1:
    name: Event 1
    when: coin == 1 or not f1 and coin == 1
    gain: { time: 1 }
    set: { f0: true }
    reveal: [card1]
    ending: end1
  e2:
    name: Event 2
    when: f1
    spend: { time: 1 }
    gain: { time: 2 }
    ending: end1
endings:
  end0:
    title: Ending 0
    requires: f0
  end1:
    title: Ending 1
    requires: f1 and coin <= 1
  end2:
    title: Ending 2
    requires: time <= 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: not f1
  claim1:
    says: Claim 1.
    expect: possible
    when: not (not f0 or f1)
    ending: end1
  claim2:
    says: Claim 2.
    expect: impossible
    when: coin >= 1 or f1 and not f1
    ending: end1
