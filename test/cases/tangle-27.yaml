format: 1
title: Tangle 27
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
    start: true
places:
  p0:
    name: Place 0
    choices:
      c1:
        label: Option 1
        spend: { time: 1, coin: 2 }
        set: { f0: true }
        reveal: [card1]
      c3:
        label: Option 3
        requires: f0 or f1 and f0
        spend: { time: 1 }
        gain: { coin: 2 }
        ending: end1
      c4:
        label: Option 4
        spend: { time: 1 }
        set: { f0: true }
  p1:
    name: Place 1
    choices:
      c0:
        label: Option 0
        requires: not f1
        spend: { time: 1, coin: 2 }
        set: { f0: false }
        reveal: [card0]
        repeat: always
        ending: end1
      c2:
        label: Option 2
        requires: not f1 and f0
        spend: { time: 1 }
        gain: { coin: 1 }
        set: { f0: true }
        reveal: [card0]
        ending: end2
      c5:
        label: Option 5
        spend: { time: 1 }
        set: { f1: true }
        repeat: always
        ending: end1
      c6:
        label: Option 6
        requires: not (not f0 or f1)
        spend: { time: 1, coin: 1 }
        gain: { coin: 1 }
        set: { coin: 4 }
        ending: end2
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: time < 2 and f0
  k1:
    between: [p1, p0]
    label: Way 1
    requires: f1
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
    set: { f1: true }
    reveal: [card1]
  e1:
    name: Event 1
    when: not f0 or f0 and f1
    set: { coin: 1 }
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
    requires: f1 or not f0 and not f0
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: f0
  claim1:
    says: Claim 1.
    expect: possible
    when: f1
  claim2:
    says: Claim 2.
    expect: impossible
    when: f1
    ending: end2
