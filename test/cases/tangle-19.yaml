format: 1
title: Tangle 19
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
  f2:
    kind: knowledge
    label: Fact 2
    start: false
  round:
    kind: clock
    label: Round
    start: 1
    min: 1
    max: 3
places:
  p0:
    name: Place 0
    choices:
      c1:
        label: Option 1
        requires: not (time > 1 or f0)
        spend: { time: 2 }
        set: { f0: true }
        ending: end0
      c2:
        label: Option 2
        requires: not (f0 or not f1)
        gain: { coin: 2 }
        set: { f0: true }
        reveal: [card1]
      c4:
        label: Option 4
        spend: { time: 2 }
        set: { f0: false }
        ending: end2
  p1:
    name: Place 1
    hidden: true
    choices:
      c0:
        label: Option 0
        requires: f2
        spend: { time: 1 }
        gain: { coin: 1 }
        set: { f0: false }
        repeat: always
      c3:
        label: Option 3
        spend: { time: 1 }
      c6:
        label: Option 6
        spend: { time: 1 }
        set: { coin: 1 }
        discover: [p1]
        repeat: always
        ending: end2
  p2:
    name: Place 2
    choices:
      c5:
        label: Option 5
        spend: { time: 2 }
        set: { coin: 1 }
        reveal: [card1]
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    spend: { time: 1 }
  k1:
    between: [p1, p2]
    label: Way 1
    spend: { time: 1 }
  k2:
    between: [p2, p0]
    label: Way 2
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
    when: not (f0 or coin >= 3)
    spend: { time: 1, coin: 2 }
    set: { f1: true }
    discover: [p1]
  e1:
    name: Event 1
    when: f0 and f0
    spend: { time: 2 }
    set: { coin: 1 }
    discover: [p1]
  e2:
    name: Event 2
    when: time <= 1
    set: { f0: true }
    reveal: [card0]
rounds:
  counter: round
  reset: [time, coin, f1, f2]
  retain: [f0]
  exhausted:
    ending: end2
endings:
  end0:
    title: Ending 0
    requires: coin != 2
  end1:
    title: Ending 1
    requires: f0
  end2:
    title: Ending 2
    requires: time != 3
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: not f2
  claim1:
    says: Claim 1.
    expect: possible
    when: coin > 3 and f2
    ending: end1
  claim2:
    says: Claim 2.
    expect: possible
    when: f1 or time == 1 and f0
    ending: end0
