format: 1
title: Tangle 13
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
    start: true
  f1:
    kind: flag
    label: Fact 1
    start: false
  f2:
    kind: knowledge
    label: Fact 2
    start: false
places:
  p0:
    name: Place 0
    choices:
      c0:
        label: Option 0
        requires: f1 and f1
        set: { f1: true }
        repeat: always
      c1:
        label: Option 1
        spend: { time: 1 }
        set: { f0: true }
        repeat: always
      c2:
        label: Option 2
        requires: not f0 or coin == 1 and not f2
        spend: { time: 1 }
      c4:
        label: Option 4
        spend: { time: 2 }
        set: { f2: true }
  p1:
    name: Place 1
    choices:
      c3:
        label: Option 3
      c5:
        label: Option 5
        requires: f0
        spend: { time: 2 }
        set: { f2: true }
        reveal: [card0]
        ending: end2
      c6:
        label: Option 6
        set: { f2: true }
        reveal: [card0]
        ending: end1
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    from: p1
    to: p0
    label: Way 1
    requires: time >= 2 or time == 3 and f1
    spend: { time: 1 }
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
    when: time >= 1
    set: { f2: false }
  e1:
    name: Event 1
    when: time <= 2
    gain: { time: 1 }
  e2:
    name: Event 2
    when: time <= 0
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
    requires: time < 3 or f0 and f1
  end2:
    title: Ending 2
    requires: f0
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: coin > 3 and time > 2
    ending: end2
  claim1:
    says: Claim 1.
    expect: possible
    when: not f1 and not f1
    ending: end0
  claim2:
    says: Claim 2.
    expect: possible
    when: not f2
