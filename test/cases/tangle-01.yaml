format: 1
title: Tangle 1
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 6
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
      c3:
        label: Option 3
        spend: { time: 1, coin: 2 }
        gain: { time: 2 }
        set: { coin: 1 }
        repeat: always
  p2:
    name: Place 2
    choices:
      c1:
        label: Option 1
        requires: time == 1 or f0 and f1
        spend: { time: 1 }
        reveal: [card1]
      c2:
        label: Option 2
        ending: end0
      c4:
        label: Option 4
        spend: { time: 1, coin: 2 }
        set: { f1: true }
        reveal: [card1]
  p3:
    name: Place 3
anywhere:
  c0:
    label: Option 0
    requires: f0
    spend: { time: 1, coin: 1 }
    gain: { coin: 1 }
    set: { f0: true }
  c5:
    label: Option 5
    requires: f1
    spend: { time: 2 }
    set: { f1: false }
    repeat: always
    ending: end2
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: f1
  k1:
    between: [p1, p2]
    label: Way 1
  k2:
    between: [p2, p3]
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
    when: time <= 2
    gain: { coin: 1 }
    set: { f0: true }
    reveal: [card1]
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
    when: f1
  claim1:
    says: Claim 1.
    expect: possible
    when: coin < 1
    ending: end2
  claim2:
    says: Claim 2.
    expect: impossible
    when: f0
