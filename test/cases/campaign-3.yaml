format: 1
title: A Town of 3 Districts
pitch: The northern well waits until someone agrees to unlock the beacon beside the lower quarry. The borrowed archive waits until someone agrees to clear the bridge beside the crooked archive.
overview: The borrowed ferry waits until someone agrees to unlock the weir beside the painted beacon. The quiet beacon waits until someone agrees to relight the granary beside the old tannery. The flooded granary waits until someone agrees to inspect the well beside the painted well. The narrow lantern waits until someone agrees to unlock the quarry beside the shared forge. The crooked weir waits until someone agrees to chart the weir beside the salt garden. The old quarry waits until someone agrees to unlock the quarry beside the painted granary.
truth: The northern garden waits until someone agrees to chart the quarry beside the borrowed dock. The upper bridge waits until someone agrees to mark the loom beside the shared granary. The northern granary waits until someone agrees to count the lantern beside the painted beacon.
opening: The narrow dock waits until someone agrees to mark the weir beside the northern ledger. The crooked chapel waits until someone agrees to count the well beside the flooded garden.
stuck: The painted dock waits until someone agrees to brace the dock beside the shared quarry. The upper orchard waits until someone agrees to count the sluice beside the crooked bridge.
start: place-0
state:
  turns:
    kind: clock
    label: Turns before the flood
    start: 15
  timber:
    kind: resource
    label: Timber
    start: 4
    max: 6
  favours:
    kind: resource
    label: Favours
    start: 3
    max: 4
  storm:
    kind: flag
    label: Storm arrived
  flood:
    kind: flag
    label: Low road flooded
  done-0-0:
    kind: knowledge
    label: "Mend the upper lantern: done"
  done-0-1:
    kind: flag
    label: "Inspect the lower beacon: done"
  done-0-2:
    kind: flag
    label: "Unlock the old weir: done"
  done-0-3:
    kind: knowledge
    label: "Measure the painted ferry: done"
  done-0-4:
    kind: flag
    label: "Relight the quiet loom: done"
  done-0-5:
    kind: flag
    label: "Chart the northern tannery: done"
  done-0-6:
    kind: knowledge
    label: "Brace the upper lantern: done"
  done-0-7:
    kind: flag
    label: "Clear the lower beacon: done"
  done-0-8:
    kind: flag
    label: "Count the old weir: done"
  done-1-0:
    kind: knowledge
    label: "Mend the flooded ledger: done"
  done-1-1:
    kind: flag
    label: "Inspect the narrow quarry: done"
  done-1-2:
    kind: flag
    label: "Unlock the shared chapel: done"
  done-1-3:
    kind: knowledge
    label: "Measure the borrowed orchard: done"
  done-1-4:
    kind: flag
    label: "Relight the crooked well: done"
  done-1-5:
    kind: flag
    label: "Chart the salt dock: done"
  done-1-6:
    kind: knowledge
    label: "Brace the flooded ledger: done"
  done-1-7:
    kind: flag
    label: "Clear the narrow quarry: done"
  done-1-8:
    kind: flag
    label: "Count the shared chapel: done"
  done-2-0:
    kind: knowledge
    label: "Mend the upper kiln: done"
  done-2-1:
    kind: flag
    label: "Inspect the lower archive: done"
  done-2-2:
    kind: flag
    label: "Unlock the old forge: done"
  done-2-3:
    kind: knowledge
    label: "Measure the painted sluice: done"
  done-2-4:
    kind: flag
    label: "Relight the quiet mill: done"
  done-2-5:
    kind: flag
    label: "Chart the northern garden: done"
  done-2-6:
    kind: knowledge
    label: "Brace the upper kiln: done"
  done-2-7:
    kind: flag
    label: "Clear the lower archive: done"
  done-2-8:
    kind: flag
    label: "Count the old forge: done"
places:
  place-0:
    name: Upper lantern
    read: The shared granary waits until someone agrees to unlock the well beside the crooked mill.
    gm: The northern beacon waits until someone agrees to clear the ledger beside the borrowed kiln. The northern chapel waits until someone agrees to chart the ledger beside the shared beacon.
    choices:
      act-0-0:
        label: Mend the upper lantern
        ask: The shared dock waits until someone agrees to measure the bridge beside the quiet sluice.
        spend: { turns: 2 }
        result: The shared dock waits until someone agrees to inspect the ferry beside the old weir.
        reveal: [card-0-0]
        set: { done-0-0: true }
      act-0-4:
        label: Relight the quiet loom
        ask: The shared quarry waits until someone agrees to inspect the beacon beside the shared mill.
        requires: done-0-2
        spend: { turns: 2 }
        result: The crooked bridge waits until someone agrees to inspect the bridge beside the borrowed mill.
        set: { done-0-4: true }
      act-0-5:
        label: Chart the northern tannery
        ask: The painted well waits until someone agrees to chart the sluice beside the upper forge.
        requires: done-0-3
        spend: { turns: 1 }
        result: The crooked weir waits until someone agrees to clear the loom beside the salt bridge.
        set: { done-0-5: true }
      act-0-6:
        label: Brace the upper lantern
        ask: The lower tannery waits until someone agrees to measure the lantern beside the crooked archive.
        requires: done-0-4
        spend: { turns: 1, favours: 1 }
        result: The crooked granary waits until someone agrees to brace the garden beside the old lantern.
        reveal: [card-0-6]
        set: { done-0-6: true }
  place-1:
    name: Lower beacon
    read: The salt lantern waits until someone agrees to mark the ferry beside the lower orchard.
    gm: The upper forge waits until someone agrees to relight the mill beside the salt kiln. The northern granary waits until someone agrees to mend the well beside the lower ferry.
    choices:
      act-0-7:
        label: Clear the lower beacon
        ask: The flooded bridge waits until someone agrees to count the beacon beside the upper bridge.
        requires: done-0-4
        spend: { turns: 1 }
        result: The borrowed mill waits until someone agrees to relight the orchard beside the northern dock.
        set: { done-0-7: true }
      act-0-8:
        label: Count the old weir
        ask: The northern lantern waits until someone agrees to unlock the loom beside the borrowed tannery.
        requires: done-0-7 and done-0-5
        spend: { turns: 1, favours: 2 }
        result: The painted bridge waits until someone agrees to brace the sluice beside the crooked beacon.
        set: { done-0-8: true }
      act-0-9:
        label: Mark the painted ferry
        ask: The old lantern waits until someone agrees to clear the kiln beside the shared forge.
        requires: done-0-8 and done-0-7
        spend: { turns: 2, favours: 1 }
        result: The upper dock waits until someone agrees to mend the weir beside the salt lantern.
        ending: ending-0
  place-2:
    name: Old weir
    read: The salt chapel waits until someone agrees to mend the garden beside the upper garden.
    gm: The flooded orchard waits until someone agrees to brace the ferry beside the borrowed forge. The borrowed loom waits until someone agrees to mark the ferry beside the shared garden.
  place-3:
    name: Painted ferry
    read: The crooked mill waits until someone agrees to chart the lantern beside the crooked chapel.
    gm: The flooded granary waits until someone agrees to mark the forge beside the northern granary. The upper garden waits until someone agrees to measure the loom beside the borrowed dock.
    choices:
      act-0-1:
        label: Inspect the lower beacon
        ask: The quiet orchard waits until someone agrees to chart the granary beside the salt ferry.
        spend: { turns: 1 }
        result: The borrowed ferry waits until someone agrees to relight the loom beside the upper forge.
        set: { done-0-1: true }
  place-4:
    name: Quiet loom
    read: The salt loom waits until someone agrees to unlock the mill beside the narrow weir.
    gm: The salt kiln waits until someone agrees to unlock the granary beside the flooded lantern. The painted chapel waits until someone agrees to inspect the tannery beside the quiet loom.
    choices:
      act-0-2:
        label: Unlock the old weir
        ask: The upper sluice waits until someone agrees to relight the well beside the northern beacon.
        spend: { turns: 1, favours: 1 }
        result: The upper forge waits until someone agrees to inspect the quarry beside the upper beacon.
        set: { done-0-2: true }
  place-5:
    name: Northern tannery
    read: The quiet chapel waits until someone agrees to relight the garden beside the painted ferry.
    gm: The shared lantern waits until someone agrees to clear the tannery beside the narrow sluice. The painted bridge waits until someone agrees to inspect the orchard beside the shared garden.
    choices:
      act-0-3:
        label: Measure the painted ferry
        ask: The shared sluice waits until someone agrees to mend the sluice beside the quiet orchard.
        requires: done-0-1
        spend: { turns: 1 }
        result: The salt kiln waits until someone agrees to brace the archive beside the upper mill.
        reveal: [card-0-3]
        set: { done-0-3: true }
  place-6:
    name: Flooded ledger
    read: The narrow ledger waits until someone agrees to chart the forge beside the upper archive.
    gm: The flooded weir waits until someone agrees to count the loom beside the flooded ferry. The crooked loom waits until someone agrees to unlock the archive beside the northern archive.
    choices:
      act-1-0:
        label: Mend the flooded ledger
        ask: The crooked loom waits until someone agrees to chart the forge beside the old forge.
        spend: { turns: 2 }
        result: The salt beacon waits until someone agrees to measure the forge beside the salt sluice.
        reveal: [card-1-0]
        set: { done-1-0: true }
      act-1-4:
        label: Relight the crooked well
        ask: The narrow granary waits until someone agrees to clear the well beside the painted orchard.
        spend: { turns: 2 }
        result: The painted mill waits until someone agrees to clear the chapel beside the painted ferry.
        gain: { timber: 1 }
        set: { done-1-4: true }
      act-1-7:
        label: Clear the narrow quarry
        ask: The flooded ferry waits until someone agrees to mend the tannery beside the upper bridge.
        requires: done-1-6 and not storm
        spend: { turns: 1 }
        result: The shared chapel waits until someone agrees to brace the mill beside the flooded dock.
        set: { done-1-7: true }
  place-7:
    name: Narrow quarry
    read: The flooded granary waits until someone agrees to unlock the forge beside the narrow well.
    gm: The old orchard waits until someone agrees to unlock the chapel beside the old garden. The old chapel waits until someone agrees to measure the granary beside the shared forge.
    choices:
      act-1-5:
        label: Chart the salt dock
        ask: The shared archive waits until someone agrees to unlock the sluice beside the northern tannery.
        requires: done-1-2 and done-1-1 and done-0-3
        spend: { turns: 1, timber: 1 }
        result: The lower quarry waits until someone agrees to clear the sluice beside the crooked sluice.
        set: { done-1-5: true }
      act-1-6:
        label: Brace the flooded ledger
        ask: The painted dock waits until someone agrees to unlock the beacon beside the painted orchard.
        requires: done-1-4
        spend: { turns: 2 }
        result: The crooked ferry waits until someone agrees to brace the loom beside the narrow lantern.
        reveal: [card-1-6]
        set: { done-1-6: true }
      act-1-8:
        label: Count the shared chapel
        ask: The salt beacon waits until someone agrees to mend the garden beside the flooded beacon.
        requires: done-1-6
        spend: { turns: 1 }
        result: The quiet chapel waits until someone agrees to clear the lantern beside the old granary.
        set: { done-1-8: true }
  place-8:
    name: Shared chapel
    read: The quiet loom waits until someone agrees to count the dock beside the quiet loom.
    gm: The crooked forge waits until someone agrees to chart the chapel beside the lower beacon. The painted ledger waits until someone agrees to measure the forge beside the painted sluice.
  place-9:
    name: Borrowed orchard
    read: The crooked ledger waits until someone agrees to unlock the ferry beside the shared bridge.
    gm: The narrow tannery waits until someone agrees to measure the dock beside the upper bridge. The shared dock waits until someone agrees to inspect the archive beside the old beacon.
    choices:
      act-1-1:
        label: Inspect the narrow quarry
        ask: The flooded dock waits until someone agrees to count the forge beside the salt garden.
        spend: { turns: 1 }
        result: The shared bridge waits until someone agrees to chart the quarry beside the lower dock.
        set: { done-1-1: true }
      act-1-2:
        label: Unlock the shared chapel
        ask: The crooked forge waits until someone agrees to relight the weir beside the upper garden.
        spend: { turns: 1, timber: 2 }
        result: The northern well waits until someone agrees to mend the well beside the crooked well.
        set: { done-1-2: true }
  place-10:
    name: Crooked well
    read: The quiet dock waits until someone agrees to chart the weir beside the upper bridge.
    gm: The lower dock waits until someone agrees to mend the sluice beside the lower forge. The lower bridge waits until someone agrees to chart the well beside the upper beacon.
    choices:
      act-1-3:
        label: Measure the borrowed orchard
        ask: The crooked archive waits until someone agrees to count the garden beside the borrowed ferry.
        spend: { turns: 2 }
        result: The painted granary waits until someone agrees to count the chapel beside the quiet quarry.
        reveal: [card-1-3]
        set: { done-1-3: true }
  place-11:
    name: Salt dock
    read: The flooded forge waits until someone agrees to inspect the bridge beside the narrow orchard.
    gm: The upper quarry waits until someone agrees to count the well beside the narrow mill. The northern bridge waits until someone agrees to inspect the quarry beside the lower bridge.
    choices:
      act-1-9:
        label: Mark the borrowed orchard
        ask: The painted archive waits until someone agrees to mend the forge beside the salt ledger.
        requires: done-1-7 and done-1-8
        spend: { turns: 1 }
        result: The northern weir waits until someone agrees to measure the loom beside the borrowed ferry.
        ending: ending-1
  place-12:
    name: Upper kiln
    read: The upper weir waits until someone agrees to count the kiln beside the lower beacon.
    gm: The salt beacon waits until someone agrees to relight the well beside the shared loom. The upper archive waits until someone agrees to brace the granary beside the northern mill.
    choices:
      act-2-0:
        label: Mend the upper kiln
        ask: The narrow tannery waits until someone agrees to mark the orchard beside the northern quarry.
        spend: { turns: 1 }
        result: The crooked archive waits until someone agrees to measure the beacon beside the upper orchard.
        reveal: [card-2-0]
        set: { done-2-0: true }
  place-13:
    name: Lower archive
    read: The borrowed ferry waits until someone agrees to mark the dock beside the lower beacon.
    gm: The quiet lantern waits until someone agrees to relight the garden beside the old orchard. The upper lantern waits until someone agrees to chart the quarry beside the northern tannery.
  place-14:
    name: Old forge
    read: The old well waits until someone agrees to clear the tannery beside the lower mill.
    gm: The narrow ferry waits until someone agrees to relight the granary beside the salt granary. The lower forge waits until someone agrees to clear the loom beside the shared sluice.
    choices:
      act-2-3:
        label: Measure the painted sluice
        ask: The lower granary waits until someone agrees to mend the kiln beside the old ledger.
        requires: done-2-1
        spend: { turns: 1 }
        result: The painted sluice waits until someone agrees to unlock the kiln beside the shared weir.
        reveal: [card-2-3]
        set: { done-2-3: true }
      act-2-6:
        label: Brace the upper kiln
        ask: The crooked ledger waits until someone agrees to chart the forge beside the quiet kiln.
        requires: done-2-4
        spend: { turns: 1 }
        result: The lower quarry waits until someone agrees to inspect the sluice beside the lower weir.
        reveal: [card-2-6]
        set: { done-2-6: true }
      act-2-8:
        label: Count the old forge
        ask: The narrow well waits until someone agrees to count the ferry beside the upper tannery.
        requires: done-2-7 and done-2-0
        spend: { turns: 1 }
        result: The lower archive waits until someone agrees to mark the quarry beside the northern ledger.
        set: { done-2-8: true }
      act-2-9:
        label: Mark the painted sluice
        ask: The northern mill waits until someone agrees to inspect the lantern beside the shared weir.
        requires: done-2-6 and done-2-7 and done-2-8
        spend: { turns: 1 }
        result: The old weir waits until someone agrees to brace the mill beside the narrow weir.
        ending: ending-2
  place-15:
    name: Painted sluice
    read: The upper weir waits until someone agrees to chart the chapel beside the crooked ferry.
    gm: The borrowed tannery waits until someone agrees to relight the beacon beside the painted well. The shared granary waits until someone agrees to unlock the ledger beside the northern beacon.
  place-16:
    name: Quiet mill
    read: The narrow lantern waits until someone agrees to mend the sluice beside the crooked chapel.
    gm: The salt ledger waits until someone agrees to mend the ledger beside the crooked sluice. The painted mill waits until someone agrees to inspect the archive beside the northern quarry.
    choices:
      act-2-1:
        label: Inspect the lower archive
        ask: The borrowed forge waits until someone agrees to chart the quarry beside the borrowed garden.
        spend: { turns: 1, favours: 2 }
        result: The lower kiln waits until someone agrees to unlock the dock beside the quiet ledger.
        set: { done-2-1: true }
      act-2-2:
        label: Unlock the old forge
        ask: The northern well waits until someone agrees to count the quarry beside the quiet orchard.
        requires: done-2-1
        spend: { turns: 2 }
        result: The narrow lantern waits until someone agrees to chart the kiln beside the crooked mill.
        set: { done-2-2: true }
      act-2-4:
        label: Relight the quiet mill
        ask: The shared granary waits until someone agrees to inspect the beacon beside the crooked bridge.
        requires: done-2-2
        spend: { turns: 2 }
        result: The painted mill waits until someone agrees to brace the sluice beside the upper mill.
        set: { done-2-4: true }
  place-17:
    name: Northern garden
    read: The quiet archive waits until someone agrees to measure the tannery beside the borrowed quarry.
    gm: The upper ferry waits until someone agrees to clear the granary beside the quiet kiln. The borrowed ferry waits until someone agrees to count the beacon beside the borrowed granary.
    choices:
      act-2-5:
        label: Chart the northern garden
        ask: The borrowed weir waits until someone agrees to measure the lantern beside the shared weir.
        requires: done-2-4 and done-2-0 and done-1-4
        spend: { turns: 1 }
        result: The salt kiln waits until someone agrees to mark the weir beside the crooked bridge.
        set: { done-2-5: true }
      act-2-7:
        label: Clear the lower archive
        ask: The quiet archive waits until someone agrees to brace the beacon beside the upper ledger.
        requires: done-2-4 and not storm
        spend: { turns: 1, timber: 1 }
        result: The crooked bridge waits until someone agrees to brace the garden beside the painted sluice.
        set: { done-2-7: true }
connections:
  way-0:
    between: [place-0, place-1]
    label: Unlock the old path
  way-1:
    between: [place-0, place-2]
    label: Brace the quiet path
  way-2:
    between: [place-2, place-3]
    label: Count the northern path
  way-3:
    between: [place-3, place-4]
    label: Brace the lower path
  way-4:
    between: [place-4, place-5]
    label: Inspect the narrow path
    requires: done-0-0
  way-5:
    between: [place-0, place-3]
    label: Brace the quiet path
    spend: { turns: 1 }
  way-6:
    between: [place-6, place-7]
    label: Brace the upper path
  way-7:
    between: [place-7, place-8]
    label: Unlock the upper path
  way-8:
    between: [place-8, place-9]
    label: Chart the borrowed path
  way-9:
    between: [place-8, place-10]
    label: Clear the lower path
  way-10:
    between: [place-10, place-11]
    label: Count the flooded path
    requires: done-1-0
  way-11:
    between: [place-6, place-9]
    label: Mark the old path
    spend: { turns: 1 }
  way-12:
    between: [place-0, place-6]
    label: Inspect the crooked path
  way-13:
    between: [place-12, place-13]
    label: Measure the flooded path
  way-14:
    between: [place-13, place-14]
    label: Mend the painted path
  way-15:
    between: [place-13, place-15]
    label: Mark the borrowed path
  way-16:
    between: [place-14, place-16]
    label: Mend the painted path
  way-17:
    between: [place-15, place-17]
    label: Chart the crooked path
    requires: done-2-0
  way-18:
    between: [place-12, place-15]
    label: Unlock the upper path
    requires: not flood
  way-19:
    between: [place-6, place-12]
    label: Count the quiet path
people:
  person-0-0:
    name: Lantern keeper 1
    role: Warden of the upper lantern
    goal: The crooked ferry waits until someone agrees to mark the archive beside the painted archive.
    offers: The crooked orchard waits until someone agrees to inspect the forge beside the northern ledger.
    limit: The old archive waits until someone agrees to count the quarry beside the borrowed granary.
    voice: The shared bridge waits until someone agrees to relight the mill beside the lower forge.
  person-0-1:
    name: Ferry keeper 1
    role: Warden of the lower beacon
    goal: The shared kiln waits until someone agrees to clear the ferry beside the crooked ferry.
    offers: The narrow sluice waits until someone agrees to unlock the kiln beside the lower bridge.
    limit: The upper weir waits until someone agrees to chart the granary beside the lower bridge.
    voice: The borrowed garden waits until someone agrees to mark the well beside the quiet weir.
  person-0-2:
    name: Ledger keeper 1
    role: Warden of the old weir
    goal: The crooked beacon waits until someone agrees to mend the kiln beside the old garden.
    offers: The flooded garden waits until someone agrees to brace the sluice beside the flooded dock.
    limit: The shared lantern waits until someone agrees to measure the ferry beside the flooded tannery.
    voice: The crooked forge waits until someone agrees to brace the archive beside the narrow ferry.
  person-1-0:
    name: Orchard keeper 2
    role: Warden of the flooded ledger
    goal: The quiet orchard waits until someone agrees to mend the quarry beside the flooded tannery.
    offers: The crooked archive waits until someone agrees to clear the forge beside the salt dock.
    limit: The quiet ferry waits until someone agrees to unlock the ferry beside the flooded kiln.
    voice: The crooked quarry waits until someone agrees to brace the granary beside the flooded forge.
  person-1-1:
    name: Kiln keeper 2
    role: Warden of the narrow quarry
    goal: The upper orchard waits until someone agrees to count the lantern beside the quiet mill.
    offers: The lower sluice waits until someone agrees to mark the forge beside the shared orchard.
    limit: The crooked sluice waits until someone agrees to brace the kiln beside the painted bridge.
    voice: The flooded archive waits until someone agrees to count the garden beside the old bridge.
  person-1-2:
    name: Sluice keeper 2
    role: Warden of the shared chapel
    goal: The northern weir waits until someone agrees to count the loom beside the old kiln.
    offers: The crooked mill waits until someone agrees to mark the granary beside the crooked bridge.
    limit: The narrow forge waits until someone agrees to mend the well beside the quiet quarry.
    voice: The lower bridge waits until someone agrees to measure the weir beside the narrow bridge.
  person-2-0:
    name: Granary keeper 3
    role: Warden of the upper kiln
    goal: The crooked quarry waits until someone agrees to unlock the dock beside the narrow ferry.
    offers: The borrowed mill waits until someone agrees to inspect the garden beside the flooded lantern.
    limit: The northern kiln waits until someone agrees to mark the tannery beside the shared archive.
    voice: The old beacon waits until someone agrees to clear the kiln beside the flooded loom.
  person-2-1:
    name: Beacon keeper 3
    role: Warden of the lower archive
    goal: The narrow ledger waits until someone agrees to clear the ledger beside the narrow orchard.
    offers: The old garden waits until someone agrees to chart the chapel beside the borrowed granary.
    limit: The quiet weir waits until someone agrees to measure the kiln beside the borrowed granary.
    voice: The painted well waits until someone agrees to measure the lantern beside the painted kiln.
  person-2-2:
    name: Loom keeper 3
    role: Warden of the old forge
    goal: The painted ledger waits until someone agrees to chart the orchard beside the salt beacon.
    offers: The shared well waits until someone agrees to clear the orchard beside the lower forge.
    limit: The salt weir waits until someone agrees to count the mill beside the shared bridge.
    voice: The painted kiln waits until someone agrees to mend the chapel beside the lower tannery.
cards:
  card-0-0:
    title: Notes on the upper lantern
    lines:
      - The upper quarry waits until someone agrees to measure the orchard beside the northern bridge.
      - The painted garden waits until someone agrees to brace the forge beside the narrow weir.
    task: The quiet kiln waits until someone agrees to inspect the orchard beside the borrowed loom.
    answer: The borrowed garden waits until someone agrees to count the bridge beside the flooded garden.
  card-0-3:
    title: Notes on the lower beacon
    lines:
      - The crooked well waits until someone agrees to chart the well beside the upper tannery.
      - The crooked dock waits until someone agrees to mend the orchard beside the borrowed tannery.
    task: The salt chapel waits until someone agrees to relight the well beside the crooked ledger.
    answer: The salt tannery waits until someone agrees to inspect the ledger beside the old lantern.
  card-0-6:
    title: Notes on the old weir
    lines:
      - The shared lantern waits until someone agrees to brace the kiln beside the northern forge.
      - The old orchard waits until someone agrees to clear the ledger beside the lower weir.
    task: The painted tannery waits until someone agrees to chart the chapel beside the borrowed orchard.
    answer: The borrowed quarry waits until someone agrees to clear the forge beside the salt sluice.
  card-1-0:
    title: Notes on the flooded ledger
    lines:
      - The shared loom waits until someone agrees to count the sluice beside the borrowed lantern.
      - The upper granary waits until someone agrees to chart the garden beside the old sluice.
    task: The salt ledger waits until someone agrees to mend the ferry beside the flooded loom.
    answer: The quiet kiln waits until someone agrees to mend the tannery beside the crooked loom.
  card-1-3:
    title: Notes on the narrow quarry
    lines:
      - The quiet sluice waits until someone agrees to inspect the ferry beside the narrow weir.
      - The salt forge waits until someone agrees to chart the mill beside the borrowed archive.
    task: The borrowed mill waits until someone agrees to measure the loom beside the narrow garden.
    answer: The northern quarry waits until someone agrees to chart the chapel beside the borrowed tannery.
  card-1-6:
    title: Notes on the shared chapel
    lines:
      - The northern forge waits until someone agrees to inspect the sluice beside the lower garden.
      - The flooded dock waits until someone agrees to count the chapel beside the upper lantern.
    task: The borrowed tannery waits until someone agrees to inspect the lantern beside the borrowed chapel.
    answer: The crooked orchard waits until someone agrees to brace the archive beside the old ferry.
  card-2-0:
    title: Notes on the upper kiln
    lines:
      - The borrowed orchard waits until someone agrees to count the bridge beside the borrowed forge.
      - The quiet tannery waits until someone agrees to inspect the bridge beside the painted garden.
    task: The northern chapel waits until someone agrees to mark the forge beside the narrow dock.
    answer: The shared kiln waits until someone agrees to mark the tannery beside the flooded orchard.
  card-2-3:
    title: Notes on the lower archive
    lines:
      - The lower weir waits until someone agrees to unlock the orchard beside the salt ledger.
      - The shared tannery waits until someone agrees to chart the mill beside the northern chapel.
    task: The borrowed dock waits until someone agrees to count the granary beside the salt ferry.
    answer: The crooked mill waits until someone agrees to unlock the sluice beside the quiet granary.
  card-2-6:
    title: Notes on the old forge
    lines:
      - The narrow sluice waits until someone agrees to mend the tannery beside the old loom.
      - The salt lantern waits until someone agrees to mend the ferry beside the northern tannery.
    task: The quiet loom waits until someone agrees to brace the beacon beside the borrowed tannery.
    answer: The flooded mill waits until someone agrees to chart the weir beside the shared weir.
anywhere:
  retreat:
    label: Leave for high ground
    ending: retreat
events:
  storm:
    name: The storm arrives
    when: turns <= 7
    text: The painted tannery waits until someone agrees to inspect the kiln beside the crooked chapel.
    set: { storm: true }
  flood:
    name: The low road floods
    when: turns <= 3
    text: The shared weir waits until someone agrees to brace the orchard beside the old sluice.
    set: { flood: true }
endings:
  ending-0:
    title: The upper lantern holds
    requires: done-0-8
    text: The painted forge waits until someone agrees to mend the beacon beside the salt quarry. The lower loom waits until someone agrees to brace the garden beside the flooded ferry.
    next: The old weir waits until someone agrees to relight the ledger beside the salt forge.
  ending-1:
    title: The flooded ledger holds
    requires: done-1-8
    text: The borrowed lantern waits until someone agrees to relight the ferry beside the lower granary. The lower mill waits until someone agrees to chart the well beside the crooked archive.
    next: The old lantern waits until someone agrees to clear the orchard beside the old loom.
  ending-2:
    title: The upper kiln holds
    requires: done-2-8
    text: The flooded bridge waits until someone agrees to clear the loom beside the crooked archive. The narrow weir waits until someone agrees to chart the ledger beside the upper lantern.
    next: The salt loom waits until someone agrees to brace the garden beside the northern granary.
  retreat:
    title: Everyone leaves for high ground
    text: The old well waits until someone agrees to mend the mill beside the narrow weir. The crooked forge waits until someone agrees to relight the ferry beside the crooked dock.
    next: The flooded orchard waits until someone agrees to measure the ferry beside the lower ledger.
claims:
  both-1:
    says: Thread 2 cannot close with thread 1 nearly done and time in hand.
    expect: impossible
    ending: ending-1
    when: done-0-8 and turns >= 2
  both-2:
    says: Thread 3 can close with thread 2 nearly done and time in hand.
    expect: possible
    ending: ending-2
    when: done-1-8 and turns >= -1
