format: 1
title: Tangle 9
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
    max: 3
places:
  p0:
    name: Place 0
    choices:
      c1:
        label: Option 1
        gain: { coin: 1 }
        set: { f1: true }
        ending: end1
      c5:
        label: Option 5
        spend: { time: 1, coin: 2 }
        set: { coin: 3 }
  p1:
    name: Place 1
    choices:
      c0:
        label: Option 0
        spend: { time: 2 }
        set: { f0: true }
        repeat: never
        ending: end1
      c2:
        label: Option 2
        spend: { time: 2 }
        set: { f4: true }
      c3:
        label: Option 3
        requires: f3 or coin != 3 and f4
        spend: { time: 1, coin: 2 }
        set: { f1: true }
        repeat: never
      c4:
        label: Option 4
        requires: f3 and f4
        spend: { time: 2 }
        set: { f4: true }
        reveal: [card0]
        repeat: always
        ending: end0
      c6:
        label: Option 6
        spend: { time: 1 }
        set: { f4: true }
        ending: end0
      c7:
        label: Option 7
        set: { f1: true }
        repeat: always
      c8:
        label: Option 8
        requires: f2 and coin <= 1
        reveal: [card1]
        ending: end0
connections:
  k0:
    between: [p0, p1]
    label: Way 0
  k1:
    between: [p1, p0]
    label: Way 1
    requires: f3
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
    when: not (f4 or time == 1)
    spend: { time: 2 }
    set: { f2: false }
    recurs: true
  e1:
    name: Event 1
    when: not (time <= 2 or f3)
    gain: { time: 2 }
    reveal: [card0]
    recurs: true
rounds:
  counter: round
  reset: [time, f0, f1, f2, f3]
  retain: [coin, f4]
  exhausted:
    ending: end2
endings:
  end0:
    title: Ending 0
    requires: not (f3 or time == 2)
  end1:
    title: Ending 1
  end2:
    title: Ending 2
claims:
  claim0:
    says: Claim 0.
    expect: impossible
    when: coin == 1 or not f1 and coin < 3
    ending: end1
  claim1:
    says: Claim 1.
    expect: impossible
    when: not (time == 2 or not f2)
    ending: end2
  claim2:
    says: Claim 2.
    expect: impossible
    when: coin <= 1 or time > 3 and f1
    ending: end0
