format: 1
title: Tangle 4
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
      c3:
        label: Option 3
        gain: { coin: 2 }
        set: { f2: true }
      c4:
        label: Option 4
        requires: coin < 2 and coin >= 1
        set: { coin: 4 }
        reveal: [card1]
      c5:
        label: Option 5
        requires: not f2
        spend: { time: 1, coin: 2 }
        set: { f2: false }
        reveal: [card1]
      c7:
        label: Option 7
        spend: { time: 1, coin: 2 }
        set: { f1: true }
  p1:
    name: Place 1
    choices:
      c0:
        label: Option 0
        spend: { time: 1, coin: 1 }
        set: { coin: 4 }
      c1:
        label: Option 1
        spend: { time: 1 }
        set: { f0: false }
      c6:
        label: Option 6
        spend: { time: 2 }
        gain: { coin: 2 }
        set: { coin: 4 }
        reveal: [card1]
anywhere:
  c2:
    label: Option 2
    spend: { time: 1 }
    ending: end1
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: not (f2 or coin > 2)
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
    when: time == 3 or not f1 and time > 2
    set: { f2: true }
  e1:
    name: Event 1
    when: time <= 0
    spend: { time: 2 }
    set: { f0: true }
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
    expect: possible
    when: coin != 3
  claim1:
    says: Claim 1.
    expect: impossible
    when: not (coin != 1 or coin >= 3)
  claim2:
    says: Claim 2.
    expect: impossible
    when: coin == 3
    ending: end0
