format: 1
title: Tangle 24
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
  round:
    kind: clock
    label: Round
    start: 1
    min: 1
    max: 2
places:
  p0:
    name: Place 0
    choices:
      c5:
        label: Option 5
        requires: f2 or time >= 2 and not f2
        set: { f2: true }
  p1:
    name: Place 1
    hidden: true
    choices:
      c6:
        label: Option 6
        spend: { time: 1, coin: 1 }
        gain: { coin: 1 }
      c7:
        label: Option 7
        gain: { time: 1 }
        set: { f3: true }
        discover: [p1]
        ending: end1
  p2:
    name: Place 2
    choices:
      c0:
        label: Option 0
        spend: { time: 2 }
        repeat: always
      c1:
        label: Option 1
        requires: coin > 2
        spend: { time: 1, coin: 2 }
        set: { f4: true }
      c3:
        label: Option 3
        requires: not (time == 1 or time != 2)
        spend: { time: 2 }
        discover: [p1]
        repeat: never
        ending: end2
anywhere:
  c2:
    label: Option 2
    spend: { time: 2 }
    set: { f4: true }
    ending: end2
  c4:
    label: Option 4
    spend: { time: 1 }
    set: { f2: true }
    reveal: [card1]
    discover: [p1]
connections:
  k0:
    from: p0
    to: p1
    label: Way 0
  k1:
    between: [p0, p2]
    label: Way 1
    requires: not (f1 or f4)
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
    when: not (coin >= 3 or f2)
    set: { f0: true }
    recurs: true
  e1:
    name: Event 1
    when: coin <= 2
    spend: { time: 1 }
    set: { f2: true }
    recurs: true
rounds:
  counter: round
  reset: [time, f3, f4]
  retain: [coin, f0, f1, f2]
  exhausted:
    ending: end2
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
    when: f1
    ending: end2
  claim1:
    says: Claim 1.
    expect: impossible
    when: not (time < 1 or f1)
    ending: end2
  claim2:
    says: Claim 2.
    expect: possible
    when: not f4
