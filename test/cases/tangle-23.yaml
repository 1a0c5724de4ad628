format: 1
title: Tangle 23
start: p0
state:
  time:
    kind: clock
    label: Time
    start: 4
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
        requires: coin == 2 and f0
        spend: { time: 1, coin: 1 }
        discover: [p3]
  p1:
    name: Place 1
    hidden: true
    choices:
      c2:
        label: Option 2
        requires: f0
        spend: { time: 1, coin: 2 }
        gain: { coin: 2 }
        set: { f0: false }
        ending: end0
  p2:
    name: Place 2
    choices:
      c3:
        label: Option 3
        requires: not f1 and time == 2
        spend: { time: 1, coin: 2 }
        repeat: always
  p3:
    name: Place 3
    hidden: true
    choices:
      c0:
        label: Option 0
        requires: f1 or time != 1 and f0
        set: { coin: 4 }
connections:
  k0:
    between: [p0, p1]
    label: Way 0
    requires: not (time < 3 or f0)
  k1:
    from: p1
    to: p2
    label: Way 1
  k2:
    between: [p2, p3]
    label: Way 2
  k3:
    from: p3
    to: p0
    label: Way 3
    requires: f0 and time < 1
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
    spend: { time: 1, coin: 2 }
    set: { f0: true }
    recurs: true
  e1:
    name: Event 1
    when: time <= 0
    set: { f1: true }
rounds:
  counter: round
  reset: [coin, f0, f1]
  retain: [time]
  requires: time <= 1
  exhausted:
    ending: end2
endings:
  end0:
    title: Ending 0
  end1:
    title: Ending 1
    requires: time >= 2 or coin <= 1 and f1
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: possible
    when: time < 1
    ending: end0
  claim1:
    says: Claim 1.
    expect: impossible
    when: time < 1
  claim2:
    says: Claim 2.
    expect: impossible
    when: f0
    ending: end2
