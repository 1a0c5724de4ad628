format: 1
title: Tangle 22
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
      c1:
        label: Option 1
        spend: { time: 1 }
        set: { f0: true }
        reveal: [card0]
        ending: end2
      c2:
        label: Option 2
        requires: f0 and f0
        set: { f0: true }
  p1:
    name: Place 1
anywhere:
  c0:
    label: Option 0
    requires: not f1
    spend: { time: 2 }
    set: { f1: true }
    reveal: [card0]
  c3:
    label: Option 3
    requires: not f0 or time != 2 and not f1
    spend: { time: 1 }
    set: { f0: true }
    reveal: [card1]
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
    when: time <= 1
    spend: { time: 1 }
    set: { f0: true }
    reveal: [card0]
  e1:
    name: Event 1
    when: time <= 1
    spend: { time: 1, coin: 2 }
    set: { coin: 2 }
    ending: end0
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
    when: time > 1 or f1 and time >= 2
  claim1:
    says: Claim 1.
    expect: impossible
    when: not (time == 1 or time != 1)
    ending: end2
  claim2:
    says: Claim 2.
    expect: possible
    when: not (time < 1 or not f1)
