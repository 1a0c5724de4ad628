format: 1
title: Tangle 11
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 5
  coin:
    kind: resource
    label: Coins
    start: 3
    min: 1
    max: 4
  f0:
    kind: knowledge
    label: Fact 0
    start: true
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
places:
  p0:
    name: Place 0
    choices:
      c0:
        label: Option 0
        requires: f2
        spend: { time: 2 }
  p1:
    name: Place 1
    choices:
      c1:
        label: Option 1
        requires: time < 3 or f2 and time != 3
        spend: { time: 1 }
        set: { f1: true }
        repeat: never
        ending: end1
      c5:
        label: Option 5
        spend: { time: 1, coin: 2 }
        gain: { coin: 2 }
        set: { f0: true }
        repeat: never
  p2:
    name: Place 2
  p3:
    name: Place 3
    choices:
      c2:
        label: Option 2
        requires: not f2 and f1
        spend: { time: 2 }
        gain: { coin: 2 }
        set: { f1: true }
      c3:
        label: Option 3
        spend: { time: 2 }
        gain: { time: 1 }
        set: { f0: true }
        ending: end1
      c4:
        label: Option 4
        spend: { time: 2 }
        set: { f2: false }
        repeat: always
      c6:
        label: Option 6
        gain: { coin: 2 }
        set: { f2: true }
        ending: end2
anywhere:
  c7:
    label: Option 7
    requires: not (coin != 3 or time <= 2)
    spend: { time: 2 }
    gain: { coin: 1 }
    set: { f2: true }
connections:
  k0:
    from: p0
    to: p1
    label: Way 0
    requires: not (f0 or coin == 3)
    spend: { time: 1 }
  k1:
    from: p0
    to: p2
    label: Way 1
  k2:
    from: p1
    to: p3
    label: Way 2
    spend: { time: 1 }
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
    when: f0 or not f2 and f3
    reveal: [card1]
  e1:
    name: Event 1
    when: time <= 2
    spend: { time: 1, coin: 1 }
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
    requires: not f3
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: time != 1
    ending: end1
  claim1:
    says: Claim 1.
    expect: possible
    when: not f3
    ending: end1
  claim2:
    says: Claim 2.
    expect: impossible
    when: f1
    ending: end2
