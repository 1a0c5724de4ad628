format: 1
title: A Town of 10 Districts
pitch: The painted well waits until someone agrees to count the mill beside the shared orchard. The narrow archive waits until someone agrees to brace the granary beside the lower well.
overview: The upper kiln waits until someone agrees to measure the beacon beside the narrow mill. The painted beacon waits until someone agrees to clear the lantern beside the crooked well. The painted mill waits until someone agrees to inspect the dock beside the borrowed weir. The narrow granary waits until someone agrees to brace the ferry beside the painted archive. The flooded ferry waits until someone agrees to brace the archive beside the lower orchard. The shared kiln waits until someone agrees to count the orchard beside the shared loom.
truth: The narrow ledger waits until someone agrees to relight the bridge beside the borrowed bridge. The narrow well waits until someone agrees to brace the archive beside the northern ferry. The crooked lantern waits until someone agrees to measure the granary beside the lower ferry.
opening: The painted granary waits until someone agrees to count the garden beside the flooded mill. The northern garden waits until someone agrees to chart the loom beside the old garden.
stuck: The salt forge waits until someone agrees to chart the chapel beside the borrowed kiln. The borrowed dock waits until someone agrees to chart the lantern beside the salt beacon.
start: place-0
state:
  turns:
    kind: clock
    label: Turns before the flood
    start: 36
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
  done-3-0:
    kind: knowledge
    label: "Mend the flooded granary: done"
  done-3-1:
    kind: flag
    label: "Inspect the narrow bridge: done"
  done-3-2:
    kind: flag
    label: "Unlock the shared lantern: done"
  done-3-3:
    kind: knowledge
    label: "Measure the borrowed beacon: done"
  done-3-4:
    kind: flag
    label: "Relight the crooked weir: done"
  done-3-5:
    kind: flag
    label: "Chart the salt ferry: done"
  done-3-6:
    kind: knowledge
    label: "Brace the flooded granary: done"
  done-3-7:
    kind: flag
    label: "Clear the narrow bridge: done"
  done-3-8:
    kind: flag
    label: "Count the shared lantern: done"
  done-4-0:
    kind: knowledge
    label: "Mend the upper loom: done"
  done-4-1:
    kind: flag
    label: "Inspect the lower tannery: done"
  done-4-2:
    kind: flag
    label: "Unlock the old ledger: done"
  done-4-3:
    kind: knowledge
    label: "Measure the painted quarry: done"
  done-4-4:
    kind: flag
    label: "Relight the quiet chapel: done"
  done-4-5:
    kind: flag
    label: "Chart the northern orchard: done"
  done-4-6:
    kind: knowledge
    label: "Brace the upper loom: done"
  done-4-7:
    kind: flag
    label: "Clear the lower tannery: done"
  done-4-8:
    kind: flag
    label: "Count the old ledger: done"
  done-5-0:
    kind: knowledge
    label: "Mend the flooded well: done"
  done-5-1:
    kind: flag
    label: "Inspect the narrow dock: done"
  done-5-2:
    kind: flag
    label: "Unlock the shared kiln: done"
  done-5-3:
    kind: knowledge
    label: "Measure the borrowed archive: done"
  done-5-4:
    kind: flag
    label: "Relight the crooked forge: done"
  done-5-5:
    kind: flag
    label: "Chart the salt sluice: done"
  done-5-6:
    kind: knowledge
    label: "Brace the flooded well: done"
  done-5-7:
    kind: flag
    label: "Clear the narrow dock: done"
  done-5-8:
    kind: flag
    label: "Count the shared kiln: done"
  done-6-0:
    kind: knowledge
    label: "Mend the upper mill: done"
  done-6-1:
    kind: flag
    label: "Inspect the lower garden: done"
  done-6-2:
    kind: flag
    label: "Unlock the old granary: done"
  done-6-3:
    kind: knowledge
    label: "Measure the painted bridge: done"
  done-6-4:
    kind: flag
    label: "Relight the quiet lantern: done"
  done-6-5:
    kind: flag
    label: "Chart the northern beacon: done"
  done-6-6:
    kind: knowledge
    label: "Brace the upper mill: done"
  done-6-7:
    kind: flag
    label: "Clear the lower garden: done"
  done-6-8:
    kind: flag
    label: "Count the old granary: done"
  done-7-0:
    kind: knowledge
    label: "Mend the flooded weir: done"
  done-7-1:
    kind: flag
    label: "Inspect the narrow ferry: done"
  done-7-2:
    kind: flag
    label: "Unlock the shared loom: done"
  done-7-3:
    kind: knowledge
    label: "Measure the borrowed tannery: done"
  done-7-4:
    kind: flag
    label: "Relight the crooked ledger: done"
  done-7-5:
    kind: flag
    label: "Chart the salt quarry: done"
  done-7-6:
    kind: knowledge
    label: "Brace the flooded weir: done"
  done-7-7:
    kind: flag
    label: "Clear the narrow ferry: done"
  done-7-8:
    kind: flag
    label: "Count the shared loom: done"
  done-8-0:
    kind: knowledge
    label: "Mend the upper chapel: done"
  done-8-1:
    kind: flag
    label: "Inspect the lower orchard: done"
  done-8-2:
    kind: flag
    label: "Unlock the old well: done"
  done-8-3:
    kind: knowledge
    label: "Measure the painted dock: done"
  done-8-4:
    kind: flag
    label: "Relight the quiet kiln: done"
  done-8-5:
    kind: flag
    label: "Chart the northern archive: done"
  done-8-6:
    kind: knowledge
    label: "Brace the upper chapel: done"
  done-8-7:
    kind: flag
    label: "Clear the lower orchard: done"
  done-8-8:
    kind: flag
    label: "Count the old well: done"
  done-9-0:
    kind: knowledge
    label: "Mend the flooded forge: done"
  done-9-1:
    kind: flag
    label: "Inspect the narrow sluice: done"
  done-9-2:
    kind: flag
    label: "Unlock the shared mill: done"
  done-9-3:
    kind: knowledge
    label: "Measure the borrowed garden: done"
  done-9-4:
    kind: flag
    label: "Relight the crooked granary: done"
  done-9-5:
    kind: flag
    label: "Chart the salt bridge: done"
  done-9-6:
    kind: knowledge
    label: "Brace the flooded forge: done"
  done-9-7:
    kind: flag
    label: "Clear the narrow sluice: done"
  done-9-8:
    kind: flag
    label: "Count the shared mill: done"
places:
  place-0:
    name: Upper lantern
    read: The shared granary waits until someone agrees to unlock the well beside the crooked mill.
    gm: The northern beacon waits until someone agrees to clear the ledger beside the borrowed kiln. The northern chapel waits until someone agrees to chart the ledger beside the shared beacon.
    choices:
      act-0-0:
        label: Mend the upper lantern
        ask: The crooked beacon waits until someone agrees to clear the ledger beside the narrow granary.
        spend: { turns: 1 }
        result: The northern chapel waits until someone agrees to mark the forge beside the narrow dock.
        reveal: [card-0-0]
        set: { done-0-0: true }
  place-1:
    name: Lower beacon
    read: The salt lantern waits until someone agrees to mark the ferry beside the lower orchard.
    gm: The upper forge waits until someone agrees to relight the mill beside the salt kiln. The northern granary waits until someone agrees to mend the well beside the lower ferry.
    choices:
      act-0-4:
        label: Relight the quiet loom
        ask: The borrowed tannery waits until someone agrees to clear the granary beside the upper weir.
        requires: done-0-1
        spend: { turns: 1 }
        result: The flooded garden waits until someone agrees to unlock the garden beside the shared chapel.
        set: { done-0-4: true }
      act-0-5:
        label: Chart the northern tannery
        ask: The upper tannery waits until someone agrees to mark the ledger beside the flooded forge.
        spend: { turns: 1, favours: 1 }
        result: The old bridge waits until someone agrees to inspect the quarry beside the lower sluice.
        set: { done-0-5: true }
      act-0-6:
        label: Brace the upper lantern
        ask: The old loom waits until someone agrees to mark the lantern beside the upper ferry.
        requires: done-0-3 and done-0-4
        spend: { turns: 1 }
        result: The borrowed granary waits until someone agrees to relight the bridge beside the quiet chapel.
        reveal: [card-0-6]
        set: { done-0-6: true }
      act-0-7:
        label: Clear the lower beacon
        ask: The painted lantern waits until someone agrees to chart the well beside the crooked ferry.
        requires: done-0-6
        spend: { turns: 2 }
        result: The borrowed forge waits until someone agrees to inspect the archive beside the salt quarry.
        set: { done-0-7: true }
  place-2:
    name: Old weir
    read: The salt chapel waits until someone agrees to mend the garden beside the upper garden.
    gm: The flooded orchard waits until someone agrees to brace the ferry beside the borrowed forge. The borrowed loom waits until someone agrees to mark the ferry beside the shared garden.
  place-3:
    name: Painted ferry
    read: The crooked mill waits until someone agrees to chart the lantern beside the crooked chapel.
    gm: The flooded granary waits until someone agrees to mark the forge beside the northern granary. The upper garden waits until someone agrees to measure the loom beside the borrowed dock.
    choices:
      act-0-8:
        label: Count the old weir
        ask: The borrowed kiln waits until someone agrees to measure the chapel beside the northern mill.
        spend: { turns: 2 }
        result: The upper bridge waits until someone agrees to clear the weir beside the old weir.
        set: { done-0-8: true }
  place-4:
    name: Quiet loom
    read: The salt loom waits until someone agrees to unlock the mill beside the narrow weir.
    gm: The salt kiln waits until someone agrees to unlock the granary beside the flooded lantern. The painted chapel waits until someone agrees to inspect the tannery beside the quiet loom.
    choices:
      act-0-1:
        label: Inspect the lower beacon
        ask: The flooded chapel waits until someone agrees to relight the granary beside the old ledger.
        spend: { turns: 1 }
        result: The upper archive waits until someone agrees to unlock the dock beside the narrow granary.
        set: { done-0-1: true }
      act-0-2:
        label: Unlock the old weir
        ask: The quiet lantern waits until someone agrees to unlock the kiln beside the lower dock.
        requires: done-0-0
        spend: { turns: 1 }
        result: The painted kiln waits until someone agrees to unlock the bridge beside the shared quarry.
        set: { done-0-2: true }
      act-0-3:
        label: Measure the painted ferry
        ask: The salt ledger waits until someone agrees to clear the tannery beside the flooded mill.
        requires: done-0-0
        spend: { turns: 1, favours: 2 }
        result: The borrowed tannery waits until someone agrees to count the chapel beside the quiet forge.
        reveal: [card-0-3]
        set: { done-0-3: true }
      act-0-9:
        label: Mark the painted ferry
        ask: The narrow tannery waits until someone agrees to relight the dock beside the flooded bridge.
        requires: done-0-7 and done-0-4 and done-0-8
        spend: { turns: 1 }
        result: The flooded ledger waits until someone agrees to mend the lantern beside the salt loom.
        ending: ending-0
  place-5:
    name: Northern tannery
    read: The quiet chapel waits until someone agrees to relight the garden beside the painted ferry.
    gm: The shared lantern waits until someone agrees to clear the tannery beside the narrow sluice. The painted bridge waits until someone agrees to inspect the orchard beside the shared garden.
  place-6:
    name: Flooded ledger
    read: The narrow ledger waits until someone agrees to chart the forge beside the upper archive.
    gm: The flooded weir waits until someone agrees to count the loom beside the flooded ferry. The crooked loom waits until someone agrees to unlock the archive beside the northern archive.
    choices:
      act-1-0:
        label: Mend the flooded ledger
        ask: The quiet beacon waits until someone agrees to relight the granary beside the old tannery.
        spend: { turns: 1, timber: 1 }
        result: The painted orchard waits until someone agrees to chart the sluice beside the flooded mill.
        reveal: [card-1-0]
        set: { done-1-0: true }
      act-1-2:
        label: Unlock the shared chapel
        ask: The salt granary waits until someone agrees to count the bridge beside the crooked weir.
        requires: done-1-1
        spend: { turns: 1 }
        result: The upper orchard waits until someone agrees to count the sluice beside the crooked bridge.
        set: { done-1-2: true }
      act-1-3:
        label: Measure the borrowed orchard
        ask: The borrowed weir waits until someone agrees to clear the bridge beside the old kiln.
        requires: done-1-2
        spend: { turns: 1 }
        result: The old dock waits until someone agrees to mark the ferry beside the flooded ledger.
        reveal: [card-1-3]
        set: { done-1-3: true }
      act-1-4:
        label: Relight the crooked well
        ask: The upper forge waits until someone agrees to count the well beside the crooked dock.
        spend: { turns: 1 }
        result: The crooked archive waits until someone agrees to unlock the mill beside the crooked archive.
        set: { done-1-4: true }
      act-1-7:
        label: Clear the narrow quarry
        ask: The crooked lantern waits until someone agrees to clear the granary beside the painted tannery.
        requires: done-1-4 and not storm
        spend: { turns: 1 }
        result: The shared granary waits until someone agrees to brace the bridge beside the old loom.
        set: { done-1-7: true }
  place-7:
    name: Narrow quarry
    read: The flooded granary waits until someone agrees to unlock the forge beside the narrow well.
    gm: The old orchard waits until someone agrees to unlock the chapel beside the old garden. The old chapel waits until someone agrees to measure the granary beside the shared forge.
  place-8:
    name: Shared chapel
    read: The quiet loom waits until someone agrees to count the dock beside the quiet loom.
    gm: The crooked forge waits until someone agrees to chart the chapel beside the lower beacon. The painted ledger waits until someone agrees to measure the forge beside the painted sluice.
  place-9:
    name: Borrowed orchard
    read: The crooked ledger waits until someone agrees to unlock the ferry beside the shared bridge.
    gm: The narrow tannery waits until someone agrees to measure the dock beside the upper bridge. The shared dock waits until someone agrees to inspect the archive beside the old beacon.
    choices:
      act-1-6:
        label: Brace the flooded ledger
        ask: The painted kiln waits until someone agrees to unlock the quarry beside the flooded mill.
        requires: done-1-3
        spend: { turns: 1 }
        result: The northern kiln waits until someone agrees to inspect the beacon beside the flooded tannery.
        reveal: [card-1-6]
        set: { done-1-6: true }
      act-1-8:
        label: Count the shared chapel
        ask: The northern bridge waits until someone agrees to clear the archive beside the crooked dock.
        requires: done-1-7
        spend: { turns: 1, timber: 1 }
        result: The crooked well waits until someone agrees to relight the orchard beside the shared weir.
        set: { done-1-8: true }
      act-1-9:
        label: Mark the borrowed orchard
        ask: The crooked ledger waits until someone agrees to count the lantern beside the borrowed loom.
        requires: done-1-6 and done-1-8 and done-1-7
        spend: { turns: 1 }
        result: The quiet mill waits until someone agrees to clear the tannery beside the shared granary.
        ending: ending-1
  place-10:
    name: Crooked well
    read: The quiet dock waits until someone agrees to chart the weir beside the upper bridge.
    gm: The lower dock waits until someone agrees to mend the sluice beside the lower forge. The lower bridge waits until someone agrees to chart the well beside the upper beacon.
  place-11:
    name: Salt dock
    read: The flooded forge waits until someone agrees to inspect the bridge beside the narrow orchard.
    gm: The upper quarry waits until someone agrees to count the well beside the narrow mill. The northern bridge waits until someone agrees to inspect the quarry beside the lower bridge.
    choices:
      act-1-1:
        label: Inspect the narrow quarry
        ask: The shared granary waits until someone agrees to relight the granary beside the borrowed lantern.
        spend: { turns: 1, favours: 2 }
        result: The quiet bridge waits until someone agrees to count the forge beside the shared quarry.
        set: { done-1-1: true }
      act-1-5:
        label: Chart the salt dock
        ask: The upper granary waits until someone agrees to mend the lantern beside the borrowed sluice.
        requires: done-1-3 and done-0-4
        spend: { turns: 1 }
        result: The lower quarry waits until someone agrees to mend the ferry beside the salt ledger.
        set: { done-1-5: true }
  place-12:
    name: Upper kiln
    read: The upper weir waits until someone agrees to count the kiln beside the lower beacon.
    gm: The salt beacon waits until someone agrees to relight the well beside the shared loom. The upper archive waits until someone agrees to brace the granary beside the northern mill.
    choices:
      act-2-0:
        label: Mend the upper kiln
        ask: The borrowed chapel waits until someone agrees to measure the weir beside the narrow bridge.
        spend: { turns: 1 }
        result: The upper archive waits until someone agrees to measure the weir beside the narrow forge.
        reveal: [card-2-0]
        set: { done-2-0: true }
      act-2-5:
        label: Chart the northern garden
        ask: The upper beacon waits until someone agrees to brace the orchard beside the flooded lantern.
        requires: done-2-2 and done-2-4 and done-1-2
        spend: { turns: 1 }
        result: The lower sluice waits until someone agrees to clear the beacon beside the quiet garden.
        set: { done-2-5: true }
      act-2-6:
        label: Brace the upper kiln
        ask: The upper quarry waits until someone agrees to relight the garden beside the shared ferry.
        requires: done-2-3 and done-2-1
        spend: { turns: 1 }
        result: The crooked orchard waits until someone agrees to chart the granary beside the quiet well.
        reveal: [card-2-6]
        set: { done-2-6: true }
  place-13:
    name: Lower archive
    read: The borrowed ferry waits until someone agrees to mark the dock beside the lower beacon.
    gm: The quiet lantern waits until someone agrees to relight the garden beside the old orchard. The upper lantern waits until someone agrees to chart the quarry beside the northern tannery.
    choices:
      act-2-8:
        label: Count the old forge
        ask: The northern bridge waits until someone agrees to clear the garden beside the painted lantern.
        requires: done-2-6
        spend: { turns: 1 }
        result: The flooded beacon waits until someone agrees to mark the weir beside the painted archive.
        set: { done-2-8: true }
  place-14:
    name: Old forge
    read: The old well waits until someone agrees to clear the tannery beside the lower mill.
    gm: The narrow ferry waits until someone agrees to relight the granary beside the salt granary. The lower forge waits until someone agrees to clear the loom beside the shared sluice.
    choices:
      act-2-3:
        label: Measure the painted sluice
        ask: The crooked dock waits until someone agrees to relight the lantern beside the crooked ledger.
        spend: { turns: 1 }
        result: The old ledger waits until someone agrees to brace the tannery beside the upper chapel.
        reveal: [card-2-3]
        set: { done-2-3: true }
      act-2-7:
        label: Clear the lower archive
        ask: The borrowed archive waits until someone agrees to unlock the quarry beside the lower mill.
        requires: done-2-5 and not storm
        spend: { turns: 1 }
        result: The quiet tannery waits until someone agrees to chart the dock beside the quiet garden.
        set: { done-2-7: true }
  place-15:
    name: Painted sluice
    read: The upper weir waits until someone agrees to chart the chapel beside the crooked ferry.
    gm: The borrowed tannery waits until someone agrees to relight the beacon beside the painted well. The shared granary waits until someone agrees to unlock the ledger beside the northern beacon.
    choices:
      act-2-1:
        label: Inspect the lower archive
        ask: The narrow quarry waits until someone agrees to chart the quarry beside the painted garden.
        spend: { turns: 1 }
        result: The shared sluice waits until someone agrees to measure the sluice beside the lower bridge.
        set: { done-2-1: true }
      act-2-2:
        label: Unlock the old forge
        ask: The flooded dock waits until someone agrees to relight the archive beside the lower garden.
        requires: done-2-0
        spend: { turns: 1 }
        result: The quiet orchard waits until someone agrees to inspect the sluice beside the upper archive.
        set: { done-2-2: true }
  place-16:
    name: Quiet mill
    read: The narrow lantern waits until someone agrees to mend the sluice beside the crooked chapel.
    gm: The salt ledger waits until someone agrees to mend the ledger beside the crooked sluice. The painted mill waits until someone agrees to inspect the archive beside the northern quarry.
  place-17:
    name: Northern garden
    read: The quiet archive waits until someone agrees to measure the tannery beside the borrowed quarry.
    gm: The upper ferry waits until someone agrees to clear the granary beside the quiet kiln. The borrowed ferry waits until someone agrees to count the beacon beside the borrowed granary.
    choices:
      act-2-4:
        label: Relight the quiet mill
        ask: The narrow archive waits until someone agrees to mend the kiln beside the upper dock.
        requires: done-2-2
        spend: { turns: 2 }
        result: The shared forge waits until someone agrees to relight the dock beside the lower ferry.
        set: { done-2-4: true }
      act-2-9:
        label: Mark the painted sluice
        ask: The shared weir waits until someone agrees to inspect the sluice beside the flooded kiln.
        requires: done-2-8 and done-2-7
        spend: { turns: 1 }
        result: The painted kiln waits until someone agrees to brace the ledger beside the lower orchard.
        ending: ending-2
  place-18:
    name: Flooded granary
    read: The crooked kiln waits until someone agrees to inspect the quarry beside the narrow beacon.
    gm: The flooded chapel waits until someone agrees to relight the archive beside the narrow orchard. The salt ledger waits until someone agrees to chart the forge beside the narrow beacon.
    choices:
      act-3-0:
        label: Mend the flooded granary
        ask: The old bridge waits until someone agrees to inspect the mill beside the northern tannery.
        spend: { turns: 1 }
        result: The quiet chapel waits until someone agrees to mark the weir beside the crooked archive.
        reveal: [card-3-0]
        set: { done-3-0: true }
      act-3-7:
        label: Clear the narrow bridge
        ask: The salt granary waits until someone agrees to count the archive beside the crooked beacon.
        requires: done-3-4 and done-3-0
        spend: { turns: 1, favours: 1 }
        result: The quiet loom waits until someone agrees to mark the forge beside the old tannery.
        set: { done-3-7: true }
  place-19:
    name: Narrow bridge
    read: The shared dock waits until someone agrees to measure the bridge beside the quiet sluice.
    gm: The upper bridge waits until someone agrees to count the ledger beside the lower kiln. The shared well waits until someone agrees to chart the ferry beside the northern granary.
    choices:
      act-3-2:
        label: Unlock the shared lantern
        ask: The quiet ledger waits until someone agrees to mend the beacon beside the lower sluice.
        requires: done-3-0
        spend: { turns: 2, timber: 2 }
        result: The upper dock waits until someone agrees to clear the ferry beside the upper orchard.
        set: { done-3-2: true }
      act-3-4:
        label: Relight the crooked weir
        ask: The upper garden waits until someone agrees to mend the ledger beside the northern tannery.
        spend: { turns: 1 }
        result: The old beacon waits until someone agrees to measure the ledger beside the shared well.
        set: { done-3-4: true }
  place-20:
    name: Shared lantern
    read: The old quarry waits until someone agrees to brace the sluice beside the salt bridge.
    gm: The salt bridge waits until someone agrees to clear the beacon beside the old orchard. The old tannery waits until someone agrees to relight the tannery beside the salt dock.
    choices:
      act-3-6:
        label: Brace the flooded granary
        ask: The crooked dock waits until someone agrees to brace the tannery beside the upper garden.
        requires: done-3-4
        spend: { turns: 1 }
        result: The old ferry waits until someone agrees to count the granary beside the lower sluice.
        reveal: [card-3-6]
        set: { done-3-6: true }
      act-3-9:
        label: Mark the borrowed beacon
        ask: The upper loom waits until someone agrees to mark the ledger beside the northern granary.
        requires: done-3-8 and done-3-7
        spend: { turns: 1 }
        result: The northern weir waits until someone agrees to clear the orchard beside the narrow tannery.
        gain: { favours: 1 }
        ending: ending-3
  place-21:
    name: Borrowed beacon
    read: The shared well waits until someone agrees to mark the beacon beside the old archive.
    gm: The painted garden waits until someone agrees to mend the weir beside the borrowed ferry. The northern loom waits until someone agrees to mend the forge beside the borrowed weir.
    choices:
      act-3-8:
        label: Count the shared lantern
        ask: The shared tannery waits until someone agrees to chart the ledger beside the northern granary.
        spend: { turns: 2 }
        result: The lower garden waits until someone agrees to inspect the weir beside the old forge.
        set: { done-3-8: true }
  place-22:
    name: Crooked weir
    read: The narrow forge waits until someone agrees to mend the sluice beside the quiet well.
    gm: The northern beacon waits until someone agrees to mark the ferry beside the salt orchard. The northern lantern waits until someone agrees to measure the lantern beside the narrow ledger.
    choices:
      act-3-1:
        label: Inspect the narrow bridge
        ask: The flooded orchard waits until someone agrees to mend the mill beside the salt tannery.
        spend: { turns: 1, favours: 2 }
        result: The salt chapel waits until someone agrees to unlock the kiln beside the old weir.
        set: { done-3-1: true }
      act-3-5:
        label: Chart the salt ferry
        ask: The borrowed granary waits until someone agrees to count the granary beside the shared archive.
        requires: done-2-3
        spend: { turns: 1 }
        result: The painted chapel waits until someone agrees to mend the sluice beside the borrowed loom.
        set: { done-3-5: true }
  place-23:
    name: Salt ferry
    read: The borrowed bridge waits until someone agrees to chart the bridge beside the painted ferry.
    gm: The painted beacon waits until someone agrees to inspect the well beside the salt kiln. The narrow archive waits until someone agrees to mend the mill beside the flooded tannery.
    choices:
      act-3-3:
        label: Measure the borrowed beacon
        ask: The flooded garden waits until someone agrees to unlock the granary beside the painted well.
        requires: done-3-0
        spend: { turns: 1, favours: 1 }
        result: The narrow archive waits until someone agrees to relight the ledger beside the upper ledger.
        reveal: [card-3-3]
        set: { done-3-3: true }
  place-24:
    name: Upper loom
    read: The crooked well waits until someone agrees to chart the well beside the upper tannery.
    gm: The crooked dock waits until someone agrees to mend the orchard beside the borrowed tannery. The salt chapel waits until someone agrees to relight the well beside the crooked ledger.
    choices:
      act-4-0:
        label: Mend the upper loom
        ask: The northern quarry waits until someone agrees to chart the kiln beside the shared chapel.
        spend: { turns: 1 }
        result: The northern ferry waits until someone agrees to relight the weir beside the painted weir.
        reveal: [card-4-0]
        set: { done-4-0: true }
      act-4-6:
        label: Brace the upper loom
        ask: The old lantern waits until someone agrees to chart the loom beside the old loom.
        requires: done-4-4 and done-4-3
        spend: { turns: 1 }
        result: The upper forge waits until someone agrees to brace the archive beside the borrowed archive.
        reveal: [card-4-6]
        set: { done-4-6: true }
  place-25:
    name: Lower tannery
    read: The salt tannery waits until someone agrees to inspect the ledger beside the old lantern.
    gm: The crooked weir waits until someone agrees to measure the weir beside the northern ledger. The quiet bridge waits until someone agrees to brace the lantern beside the crooked bridge.
    choices:
      act-4-3:
        label: Measure the painted quarry
        ask: The salt archive waits until someone agrees to clear the dock beside the northern bridge.
        requires: done-4-2
        spend: { turns: 2, timber: 1 }
        result: The old lantern waits until someone agrees to mend the garden beside the lower well.
        reveal: [card-4-3]
        set: { done-4-3: true }
      act-4-9:
        label: Mark the painted quarry
        ask: The northern sluice waits until someone agrees to measure the ledger beside the borrowed lantern.
        requires: done-4-8 and done-4-7
        spend: { turns: 1, favours: 2 }
        result: The shared bridge waits until someone agrees to mark the beacon beside the northern sluice.
        ending: ending-4
  place-26:
    name: Old ledger
    read: The old bridge waits until someone agrees to clear the mill beside the shared orchard.
    gm: The lower lantern waits until someone agrees to chart the quarry beside the painted well. The narrow sluice waits until someone agrees to mend the forge beside the northern dock.
    choices:
      act-4-4:
        label: Relight the quiet chapel
        ask: The upper mill waits until someone agrees to inspect the weir beside the quiet lantern.
        spend: { turns: 1 }
        result: The northern archive waits until someone agrees to chart the dock beside the old quarry.
        set: { done-4-4: true }
  place-27:
    name: Painted quarry
    read: The shared weir waits until someone agrees to relight the garden beside the shared mill.
    gm: The salt ledger waits until someone agrees to brace the beacon beside the northern ledger. The borrowed beacon waits until someone agrees to mend the forge beside the flooded quarry.
    choices:
      act-4-1:
        label: Inspect the lower tannery
        ask: The shared lantern waits until someone agrees to chart the kiln beside the quiet weir.
        spend: { turns: 1 }
        result: The flooded orchard waits until someone agrees to clear the kiln beside the lower archive.
        set: { done-4-1: true }
      act-4-5:
        label: Chart the northern orchard
        ask: The borrowed archive waits until someone agrees to mark the mill beside the upper orchard.
        requires: done-4-4 and done-4-2 and done-3-2
        spend: { turns: 1 }
        result: The borrowed garden waits until someone agrees to mend the orchard beside the crooked dock.
        set: { done-4-5: true }
  place-28:
    name: Quiet chapel
    read: The crooked granary waits until someone agrees to brace the garden beside the old lantern.
    gm: The old well waits until someone agrees to relight the weir beside the upper bridge. The old loom waits until someone agrees to mark the kiln beside the lower weir.
    choices:
      act-4-8:
        label: Count the old ledger
        ask: The crooked chapel waits until someone agrees to clear the lantern beside the quiet tannery.
        requires: done-4-5
        spend: { turns: 1 }
        result: The old quarry waits until someone agrees to brace the quarry beside the quiet garden.
        set: { done-4-8: true }
  place-29:
    name: Northern orchard
    read: The lower ledger waits until someone agrees to clear the sluice beside the borrowed well.
    gm: The borrowed chapel waits until someone agrees to inspect the chapel beside the northern tannery. The salt garden waits until someone agrees to unlock the ferry beside the narrow orchard.
    choices:
      act-4-2:
        label: Unlock the old ledger
        ask: The shared beacon waits until someone agrees to unlock the beacon beside the northern orchard.
        requires: done-4-0
        spend: { turns: 1, favours: 1 }
        result: The old tannery waits until someone agrees to inspect the archive beside the old tannery.
        set: { done-4-2: true }
      act-4-7:
        label: Clear the lower tannery
        ask: The lower lantern waits until someone agrees to mend the mill beside the lower garden.
        requires: done-4-4 and not storm
        spend: { turns: 1 }
        result: The narrow archive waits until someone agrees to count the sluice beside the quiet forge.
        set: { done-4-7: true }
  place-30:
    name: Flooded well
    read: The borrowed dock waits until someone agrees to chart the bridge beside the borrowed beacon.
    gm: The upper bridge waits until someone agrees to chart the tannery beside the narrow quarry. The lower loom waits until someone agrees to count the tannery beside the shared kiln.
    choices:
      act-5-0:
        label: Mend the flooded well
        ask: The quiet granary waits until someone agrees to mend the granary beside the lower beacon.
        spend: { turns: 1 }
        result: The shared sluice waits until someone agrees to count the ferry beside the flooded lantern.
        reveal: [card-5-0]
        set: { done-5-0: true }
      act-5-2:
        label: Unlock the shared kiln
        ask: The upper bridge waits until someone agrees to inspect the beacon beside the northern dock.
        requires: done-5-1
        spend: { turns: 1 }
        result: The flooded ferry waits until someone agrees to clear the archive beside the crooked bridge.
        set: { done-5-2: true }
  place-31:
    name: Narrow dock
    read: The narrow tannery waits until someone agrees to inspect the bridge beside the northern lantern.
    gm: The old loom waits until someone agrees to clear the tannery beside the quiet granary. The narrow bridge waits until someone agrees to unlock the chapel beside the quiet orchard.
    choices:
      act-5-4:
        label: Relight the crooked forge
        ask: The quiet dock waits until someone agrees to relight the mill beside the old lantern.
        requires: done-5-1
        spend: { turns: 1, timber: 1 }
        result: The quiet loom waits until someone agrees to measure the mill beside the narrow granary.
        set: { done-5-4: true }
      act-5-5:
        label: Chart the salt sluice
        ask: The lower ferry waits until someone agrees to mend the ferry beside the borrowed bridge.
        requires: done-5-3 and done-4-3
        spend: { turns: 1 }
        result: The salt beacon waits until someone agrees to mark the mill beside the upper orchard.
        set: { done-5-5: true }
      act-5-7:
        label: Clear the narrow dock
        ask: The quiet loom waits until someone agrees to measure the beacon beside the quiet dock.
        requires: done-5-4 and done-5-3
        spend: { turns: 1 }
        result: The salt orchard waits until someone agrees to mark the bridge beside the quiet loom.
        set: { done-5-7: true }
  place-32:
    name: Shared kiln
    read: The borrowed mill waits until someone agrees to unlock the beacon beside the borrowed tannery.
    gm: The old lantern waits until someone agrees to clear the kiln beside the shared forge. The upper lantern waits until someone agrees to count the lantern beside the shared garden.
    choices:
      act-5-3:
        label: Measure the borrowed archive
        ask: The crooked ledger waits until someone agrees to inspect the ferry beside the northern loom.
        requires: done-5-1
        spend: { turns: 1 }
        result: The borrowed dock waits until someone agrees to relight the mill beside the painted mill.
        reveal: [card-5-3]
        set: { done-5-3: true }
      act-5-9:
        label: Mark the borrowed archive
        ask: The flooded lantern waits until someone agrees to clear the quarry beside the old garden.
        requires: done-5-7 and done-5-8
        spend: { turns: 1, favours: 1 }
        result: The crooked loom waits until someone agrees to measure the forge beside the flooded weir.
        ending: ending-5
  place-33:
    name: Borrowed archive
    read: The upper kiln waits until someone agrees to clear the ledger beside the painted forge.
    gm: The upper beacon waits until someone agrees to mark the quarry beside the lower loom. The shared garden waits until someone agrees to chart the ferry beside the old weir.
    choices:
      act-5-1:
        label: Inspect the narrow dock
        ask: The shared lantern waits until someone agrees to relight the well beside the crooked well.
        spend: { turns: 1 }
        result: The crooked chapel waits until someone agrees to relight the kiln beside the borrowed bridge.
        set: { done-5-1: true }
      act-5-6:
        label: Brace the flooded well
        ask: The shared ledger waits until someone agrees to inspect the ferry beside the lower weir.
        requires: done-5-4
        spend: { turns: 1 }
        result: The salt sluice waits until someone agrees to mark the mill beside the lower mill.
        reveal: [card-5-6]
        set: { done-5-6: true }
  place-34:
    name: Crooked forge
    read: The northern ledger waits until someone agrees to mark the forge beside the old dock.
    gm: The upper garden waits until someone agrees to chart the sluice beside the flooded dock. The old orchard waits until someone agrees to mark the loom beside the lower kiln.
    choices:
      act-5-8:
        label: Count the shared kiln
        ask: The northern ledger waits until someone agrees to chart the tannery beside the painted weir.
        spend: { turns: 1 }
        result: The northern sluice waits until someone agrees to chart the sluice beside the salt well.
        set: { done-5-8: true }
  place-35:
    name: Salt sluice
    read: The flooded dock waits until someone agrees to relight the chapel beside the painted bridge.
    gm: The shared loom waits until someone agrees to brace the ledger beside the crooked weir. The old tannery waits until someone agrees to mend the dock beside the upper bridge.
  place-36:
    name: Upper mill
    read: The painted kiln waits until someone agrees to unlock the ledger beside the shared ferry.
    gm: The shared archive waits until someone agrees to measure the ledger beside the narrow tannery. The salt forge waits until someone agrees to chart the beacon beside the shared dock.
    choices:
      act-6-0:
        label: Mend the upper mill
        ask: The quiet well waits until someone agrees to unlock the loom beside the salt well.
        spend: { turns: 1, timber: 1 }
        result: The shared garden waits until someone agrees to relight the garden beside the lower well.
        reveal: [card-6-0]
        set: { done-6-0: true }
  place-37:
    name: Lower garden
    read: The quiet lantern waits until someone agrees to unlock the kiln beside the salt archive.
    gm: The salt bridge waits until someone agrees to unlock the archive beside the crooked bridge. The upper granary waits until someone agrees to mend the archive beside the borrowed dock.
    choices:
      act-6-4:
        label: Relight the quiet lantern
        ask: The old forge waits until someone agrees to inspect the tannery beside the salt sluice.
        requires: done-6-3
        spend: { turns: 1 }
        result: The flooded ledger waits until someone agrees to inspect the chapel beside the crooked granary.
        set: { done-6-4: true }
      act-6-5:
        label: Chart the northern beacon
        ask: The shared ferry waits until someone agrees to mark the ferry beside the painted chapel.
        requires: done-6-2 and done-5-1
        spend: { turns: 1, timber: 1 }
        result: The lower archive waits until someone agrees to count the bridge beside the crooked ledger.
        set: { done-6-5: true }
      act-6-6:
        label: Brace the upper mill
        ask: The narrow weir waits until someone agrees to clear the loom beside the crooked ferry.
        requires: done-6-4 and done-6-3
        spend: { turns: 1, timber: 2 }
        result: The old archive waits until someone agrees to chart the garden beside the narrow garden.
        reveal: [card-6-6]
        set: { done-6-6: true }
      act-6-7:
        label: Clear the lower garden
        ask: The old forge waits until someone agrees to count the forge beside the salt chapel.
        requires: done-6-6 and done-6-4 and not storm
        spend: { turns: 1 }
        result: The flooded quarry waits until someone agrees to mend the archive beside the flooded beacon.
        set: { done-6-7: true }
  place-38:
    name: Old granary
    read: The salt mill waits until someone agrees to chart the mill beside the lower chapel.
    gm: The narrow ferry waits until someone agrees to chart the sluice beside the upper garden. The flooded tannery waits until someone agrees to inspect the weir beside the lower archive.
    choices:
      act-6-1:
        label: Inspect the lower garden
        ask: The flooded sluice waits until someone agrees to brace the dock beside the shared dock.
        spend: { turns: 1 }
        result: The lower orchard waits until someone agrees to brace the weir beside the narrow ledger.
        set: { done-6-1: true }
      act-6-3:
        label: Measure the painted bridge
        ask: The old weir waits until someone agrees to inspect the garden beside the flooded garden.
        requires: done-6-0
        spend: { turns: 1, timber: 2 }
        result: The salt weir waits until someone agrees to mark the garden beside the painted mill.
        reveal: [card-6-3]
        set: { done-6-3: true }
      act-6-8:
        label: Count the old granary
        ask: The shared orchard waits until someone agrees to chart the loom beside the upper granary.
        requires: done-6-6 and done-6-5
        spend: { turns: 1 }
        result: The lower granary waits until someone agrees to brace the chapel beside the northern well.
        set: { done-6-8: true }
  place-39:
    name: Painted bridge
    read: The borrowed well waits until someone agrees to clear the forge beside the old weir.
    gm: The lower forge waits until someone agrees to count the loom beside the flooded forge. The old forge waits until someone agrees to mend the forge beside the quiet granary.
    choices:
      act-6-2:
        label: Unlock the old granary
        ask: The lower bridge waits until someone agrees to measure the well beside the salt loom.
        spend: { turns: 1 }
        result: The upper bridge waits until someone agrees to mark the chapel beside the upper granary.
        set: { done-6-2: true }
      act-6-9:
        label: Mark the painted bridge
        ask: The old weir waits until someone agrees to chart the weir beside the narrow archive.
        requires: done-6-6 and done-6-8 and done-6-7
        spend: { turns: 1 }
        result: The upper garden waits until someone agrees to chart the beacon beside the upper ferry.
        ending: ending-6
  place-40:
    name: Quiet lantern
    read: The salt garden waits until someone agrees to unlock the garden beside the crooked weir.
    gm: The northern dock waits until someone agrees to unlock the tannery beside the upper lantern. The painted well waits until someone agrees to mark the orchard beside the painted forge.
  place-41:
    name: Northern beacon
    read: The lower lantern waits until someone agrees to mend the archive beside the northern loom.
    gm: The old lantern waits until someone agrees to clear the dock beside the quiet well. The crooked chapel waits until someone agrees to mark the garden beside the salt quarry.
  place-42:
    name: Flooded weir
    read: The shared bridge waits until someone agrees to chart the quarry beside the lower dock.
    gm: The crooked bridge waits until someone agrees to brace the garden beside the crooked forge. The northern weir waits until someone agrees to mend the garden beside the painted quarry.
    choices:
      act-7-0:
        label: Mend the flooded weir
        ask: The old orchard waits until someone agrees to count the loom beside the quiet beacon.
        spend: { turns: 1 }
        result: The salt forge waits until someone agrees to chart the dock beside the painted beacon.
        reveal: [card-7-0]
        set: { done-7-0: true }
      act-7-7:
        label: Clear the narrow ferry
        ask: The quiet sluice waits until someone agrees to measure the sluice beside the lower dock.
        requires: done-7-4 and done-7-0
        spend: { turns: 1 }
        result: The salt dock waits until someone agrees to inspect the well beside the shared lantern.
        set: { done-7-7: true }
      act-7-8:
        label: Count the shared loom
        ask: The northern tannery waits until someone agrees to count the weir beside the borrowed well.
        spend: { turns: 1 }
        result: The borrowed sluice waits until someone agrees to chart the tannery beside the shared kiln.
        set: { done-7-8: true }
  place-43:
    name: Narrow ferry
    read: The flooded ferry waits until someone agrees to chart the chapel beside the flooded ferry.
    gm: The lower well waits until someone agrees to chart the dock beside the crooked archive. The crooked garden waits until someone agrees to clear the ferry beside the upper sluice.
    choices:
      act-7-2:
        label: Unlock the shared loom
        ask: The shared well waits until someone agrees to relight the tannery beside the northern granary.
        requires: done-7-1
        spend: { turns: 1 }
        result: The old tannery waits until someone agrees to mend the kiln beside the shared kiln.
        set: { done-7-2: true }
      act-7-3:
        label: Measure the borrowed tannery
        ask: The northern loom waits until someone agrees to relight the bridge beside the flooded sluice.
        requires: done-7-1
        spend: { turns: 1 }
        result: The crooked forge waits until someone agrees to relight the chapel beside the upper mill.
        reveal: [card-7-3]
        set: { done-7-3: true }
      act-7-5:
        label: Chart the salt quarry
        ask: The lower garden waits until someone agrees to count the lantern beside the quiet mill.
        requires: done-7-2 and done-6-2
        spend: { turns: 1 }
        result: The crooked loom waits until someone agrees to count the sluice beside the borrowed dock.
        set: { done-7-5: true }
  place-44:
    name: Shared loom
    read: The painted chapel waits until someone agrees to count the beacon beside the northern bridge.
    gm: The crooked beacon waits until someone agrees to unlock the orchard beside the lower mill. The shared forge waits until someone agrees to mark the well beside the narrow tannery.
  place-45:
    name: Borrowed tannery
    read: The flooded chapel waits until someone agrees to brace the beacon beside the quiet mill.
    gm: The salt quarry waits until someone agrees to relight the well beside the borrowed tannery. The borrowed chapel waits until someone agrees to mark the bridge beside the painted weir.
    choices:
      act-7-6:
        label: Brace the flooded weir
        ask: The lower loom waits until someone agrees to measure the forge beside the lower chapel.
        requires: done-7-5
        spend: { turns: 1 }
        result: The crooked bridge waits until someone agrees to measure the kiln beside the quiet mill.
        reveal: [card-7-6]
        set: { done-7-6: true }
  place-46:
    name: Crooked ledger
    read: The flooded sluice waits until someone agrees to inspect the ledger beside the painted mill.
    gm: The borrowed chapel waits until someone agrees to measure the ferry beside the crooked ferry. The upper ledger waits until someone agrees to unlock the orchard beside the old granary.
    choices:
      act-7-1:
        label: Inspect the narrow ferry
        ask: The salt sluice waits until someone agrees to unlock the weir beside the borrowed granary.
        spend: { turns: 1 }
        result: The northern granary waits until someone agrees to count the orchard beside the lower orchard.
        set: { done-7-1: true }
      act-7-4:
        label: Relight the crooked ledger
        ask: The salt orchard waits until someone agrees to mend the loom beside the northern loom.
        requires: done-7-1
        spend: { turns: 1 }
        result: The crooked bridge waits until someone agrees to inspect the forge beside the shared quarry.
        set: { done-7-4: true }
      act-7-9:
        label: Mark the borrowed tannery
        ask: The narrow weir waits until someone agrees to brace the weir beside the salt well.
        requires: done-7-8 and done-7-7
        spend: { turns: 1, favours: 2 }
        result: The crooked ledger waits until someone agrees to inspect the kiln beside the shared mill.
        ending: ending-7
  place-47:
    name: Salt quarry
    read: The flooded bridge waits until someone agrees to chart the sluice beside the painted quarry.
    gm: The borrowed beacon waits until someone agrees to inspect the quarry beside the shared sluice. The crooked sluice waits until someone agrees to mend the lantern beside the northern granary.
  place-48:
    name: Upper chapel
    read: The old loom waits until someone agrees to clear the sluice beside the crooked kiln.
    gm: The quiet sluice waits until someone agrees to inspect the ledger beside the crooked ferry. The narrow loom waits until someone agrees to brace the lantern beside the shared ferry.
    choices:
      act-8-0:
        label: Mend the upper chapel
        ask: The borrowed dock waits until someone agrees to relight the quarry beside the old quarry.
        spend: { turns: 1 }
        result: The salt archive waits until someone agrees to chart the tannery beside the old chapel.
        gain: { timber: 1 }
        reveal: [card-8-0]
        set: { done-8-0: true }
      act-8-2:
        label: Unlock the old well
        ask: The quiet chapel waits until someone agrees to count the ferry beside the old sluice.
        requires: done-8-0
        spend: { turns: 1 }
        result: The painted beacon waits until someone agrees to brace the orchard beside the narrow ledger.
        set: { done-8-2: true }
      act-8-5:
        label: Chart the northern archive
        ask: The salt garden waits until someone agrees to chart the garden beside the flooded bridge.
        requires: done-8-3 and done-7-4
        spend: { turns: 1, favours: 2 }
        result: The crooked sluice waits until someone agrees to count the granary beside the upper bridge.
        set: { done-8-5: true }
  place-49:
    name: Lower orchard
    read: The northern forge waits until someone agrees to inspect the sluice beside the lower garden.
    gm: The flooded dock waits until someone agrees to count the chapel beside the upper lantern. The borrowed tannery waits until someone agrees to inspect the lantern beside the borrowed chapel.
    choices:
      act-8-8:
        label: Count the old well
        ask: The narrow tannery waits until someone agrees to count the weir beside the northern dock.
        requires: done-8-6 and done-8-4
        spend: { turns: 1 }
        result: The flooded loom waits until someone agrees to inspect the ledger beside the narrow orchard.
        set: { done-8-8: true }
      act-8-9:
        label: Mark the painted dock
        ask: The crooked garden waits until someone agrees to mend the quarry beside the borrowed quarry.
        requires: done-8-6 and done-8-8 and done-8-7
        spend: { turns: 1 }
        result: The crooked archive waits until someone agrees to relight the sluice beside the quiet bridge.
        ending: ending-8
  place-50:
    name: Old well
    read: The crooked orchard waits until someone agrees to brace the archive beside the old ferry.
    gm: The old tannery waits until someone agrees to clear the quarry beside the upper archive. The upper ferry waits until someone agrees to clear the ferry beside the narrow bridge.
    choices:
      act-8-3:
        label: Measure the painted dock
        ask: The lower sluice waits until someone agrees to inspect the beacon beside the salt garden.
        requires: done-8-1
        spend: { turns: 1 }
        result: The salt forge waits until someone agrees to mend the well beside the painted granary.
        reveal: [card-8-3]
        set: { done-8-3: true }
  place-51:
    name: Painted dock
    read: The shared chapel waits until someone agrees to brace the mill beside the flooded dock.
    gm: The northern mill waits until someone agrees to inspect the lantern beside the northern mill. The salt beacon waits until someone agrees to mend the garden beside the flooded beacon.
  place-52:
    name: Quiet kiln
    read: The salt beacon waits until someone agrees to count the tannery beside the upper orchard.
    gm: The painted tannery waits until someone agrees to chart the granary beside the lower loom. The old forge waits until someone agrees to unlock the archive beside the upper forge.
    choices:
      act-8-4:
        label: Relight the quiet kiln
        ask: The upper beacon waits until someone agrees to measure the well beside the painted tannery.
        requires: done-8-2
        spend: { turns: 1 }
        result: The upper orchard waits until someone agrees to measure the quarry beside the lower dock.
        set: { done-8-4: true }
  place-53:
    name: Northern archive
    read: The salt ledger waits until someone agrees to brace the loom beside the shared beacon.
    gm: The northern tannery waits until someone agrees to mend the quarry beside the painted tannery. The upper quarry waits until someone agrees to mend the ledger beside the quiet ledger.
    choices:
      act-8-1:
        label: Inspect the lower orchard
        ask: The lower weir waits until someone agrees to relight the loom beside the salt kiln.
        spend: { turns: 1 }
        result: The old weir waits until someone agrees to count the archive beside the northern dock.
        set: { done-8-1: true }
      act-8-6:
        label: Brace the upper chapel
        ask: The narrow granary waits until someone agrees to brace the garden beside the shared kiln.
        requires: done-8-4
        spend: { turns: 1, timber: 2 }
        result: The flooded quarry waits until someone agrees to unlock the orchard beside the salt ledger.
        reveal: [card-8-6]
        set: { done-8-6: true }
      act-8-7:
        label: Clear the lower orchard
        ask: The salt dock waits until someone agrees to brace the mill beside the borrowed ledger.
        requires: done-8-6 and done-8-4
        spend: { turns: 1, favours: 2 }
        result: The crooked sluice waits until someone agrees to chart the chapel beside the narrow sluice.
        set: { done-8-7: true }
  place-54:
    name: Flooded forge
    read: The narrow archive waits until someone agrees to chart the dock beside the flooded orchard.
    gm: The upper tannery waits until someone agrees to inspect the orchard beside the northern dock. The quiet orchard waits until someone agrees to mend the quarry beside the flooded tannery.
    choices:
      act-9-0:
        label: Mend the flooded forge
        ask: The flooded ledger waits until someone agrees to mend the ledger beside the old archive.
        spend: { turns: 1 }
        result: The old dock waits until someone agrees to chart the sluice beside the painted weir.
        reveal: [card-9-0]
        set: { done-9-0: true }
      act-9-5:
        label: Chart the salt bridge
        ask: The old sluice waits until someone agrees to inspect the chapel beside the upper tannery.
        requires: done-9-4 and done-8-2
        spend: { turns: 1, timber: 2 }
        result: The old dock waits until someone agrees to clear the mill beside the northern loom.
        set: { done-9-5: true }
  place-55:
    name: Narrow sluice
    read: The crooked archive waits until someone agrees to clear the forge beside the salt dock.
    gm: The quiet ferry waits until someone agrees to unlock the ferry beside the flooded kiln. The crooked quarry waits until someone agrees to brace the granary beside the flooded forge.
    choices:
      act-9-3:
        label: Measure the borrowed garden
        ask: The lower weir waits until someone agrees to clear the dock beside the northern quarry.
        requires: done-9-0
        spend: { turns: 1 }
        result: The painted dock waits until someone agrees to inspect the tannery beside the painted granary.
        reveal: [card-9-3]
        set: { done-9-3: true }
  place-56:
    name: Shared mill
    read: The upper orchard waits until someone agrees to count the lantern beside the quiet mill.
    gm: The lower sluice waits until someone agrees to mark the forge beside the shared orchard. The crooked sluice waits until someone agrees to brace the kiln beside the painted bridge.
    choices:
      act-9-1:
        label: Inspect the narrow sluice
        ask: The narrow ledger waits until someone agrees to mend the chapel beside the flooded archive.
        spend: { turns: 1, timber: 1 }
        result: The painted dock waits until someone agrees to measure the granary beside the quiet mill.
        set: { done-9-1: true }
      act-9-6:
        label: Brace the flooded forge
        ask: The upper loom waits until someone agrees to brace the ledger beside the quiet garden.
        requires: done-9-5
        spend: { turns: 1 }
        result: The lower lantern waits until someone agrees to clear the sluice beside the flooded granary.
        reveal: [card-9-6]
        set: { done-9-6: true }
      act-9-9:
        label: Mark the borrowed garden
        ask: The salt garden waits until someone agrees to inspect the forge beside the crooked sluice.
        requires: done-9-8 and done-9-4 and done-9-7
        spend: { turns: 1 }
        result: The flooded weir waits until someone agrees to chart the loom beside the old granary.
        ending: ending-9
  place-57:
    name: Borrowed garden
    read: The flooded archive waits until someone agrees to count the garden beside the old bridge.
    gm: The northern weir waits until someone agrees to count the loom beside the old kiln. The crooked mill waits until someone agrees to mark the granary beside the crooked bridge.
    choices:
      act-9-4:
        label: Relight the crooked granary
        ask: The shared ferry waits until someone agrees to brace the mill beside the flooded beacon.
        requires: done-9-3
        spend: { turns: 2, timber: 2 }
        result: The narrow loom waits until someone agrees to relight the ledger beside the painted kiln.
        set: { done-9-4: true }
      act-9-7:
        label: Clear the narrow sluice
        ask: The flooded ledger waits until someone agrees to unlock the orchard beside the narrow well.
        requires: done-9-4 and done-9-3
        spend: { turns: 1, favours: 1 }
        result: The shared garden waits until someone agrees to brace the forge beside the quiet ledger.
        set: { done-9-7: true }
  place-58:
    name: Crooked granary
    read: The narrow forge waits until someone agrees to mend the well beside the quiet quarry.
    gm: The lower bridge waits until someone agrees to measure the weir beside the narrow bridge. The quiet bridge waits until someone agrees to measure the archive beside the salt lantern.
    choices:
      act-9-8:
        label: Count the shared mill
        ask: The northern bridge waits until someone agrees to chart the orchard beside the narrow ledger.
        requires: done-9-7 and done-9-0
        spend: { turns: 1 }
        result: The shared beacon waits until someone agrees to chart the loom beside the narrow lantern.
        set: { done-9-8: true }
  place-59:
    name: Salt bridge
    read: The painted ledger waits until someone agrees to mark the tannery beside the upper ferry.
    gm: The painted ledger waits until someone agrees to chart the chapel beside the upper sluice. The upper bridge waits until someone agrees to count the loom beside the narrow tannery.
    choices:
      act-9-2:
        label: Unlock the shared mill
        ask: The crooked orchard waits until someone agrees to count the garden beside the narrow ferry.
        requires: done-9-1
        spend: { turns: 1, timber: 1 }
        result: The flooded lantern waits until someone agrees to relight the bridge beside the painted chapel.
        set: { done-9-2: true }
connections:
  way-0:
    between: [place-0, place-1]
    label: Inspect the northern path
  way-1:
    between: [place-0, place-2]
    label: Unlock the crooked path
  way-2:
    between: [place-2, place-3]
    label: Measure the quiet path
  way-3:
    between: [place-2, place-4]
    label: Inspect the quiet path
  way-4:
    between: [place-4, place-5]
    label: Clear the old path
    requires: done-0-0
  way-5:
    between: [place-0, place-3]
    label: Brace the borrowed path
    spend: { turns: 1 }
  way-6:
    between: [place-6, place-7]
    label: Inspect the lower path
  way-7:
    between: [place-6, place-8]
    label: Chart the old path
  way-8:
    between: [place-7, place-9]
    label: Inspect the northern path
  way-9:
    between: [place-9, place-10]
    label: Chart the shared path
  way-10:
    between: [place-10, place-11]
    label: Count the flooded path
    requires: done-1-0
  way-11:
    between: [place-6, place-9]
    label: Mend the painted path
    spend: { turns: 1 }
  way-12:
    between: [place-0, place-6]
    label: Measure the quiet path
  way-13:
    between: [place-12, place-13]
    label: Mend the painted path
  way-14:
    between: [place-12, place-14]
    label: Inspect the narrow path
  way-15:
    between: [place-13, place-15]
    label: Mark the flooded path
  way-16:
    between: [place-15, place-16]
    label: Unlock the quiet path
  way-17:
    between: [place-16, place-17]
    label: Mark the crooked path
    requires: done-2-0
  way-18:
    between: [place-12, place-15]
    label: Mark the quiet path
    spend: { turns: 1 }
  way-19:
    between: [place-6, place-12]
    label: Mark the shared path
  way-20:
    between: [place-18, place-19]
    label: Mend the shared path
  way-21:
    between: [place-19, place-20]
    label: Clear the old path
  way-22:
    between: [place-20, place-21]
    label: Chart the borrowed path
  way-23:
    between: [place-21, place-22]
    label: Measure the flooded path
  way-24:
    between: [place-22, place-23]
    label: Measure the old path
    requires: done-3-0
  way-25:
    between: [place-18, place-21]
    label: Chart the borrowed path
    requires: not flood
  way-26:
    between: [place-12, place-18]
    label: Chart the upper path
  way-27:
    between: [place-24, place-25]
    label: Inspect the old path
  way-28:
    between: [place-25, place-26]
    label: Measure the lower path
  way-29:
    between: [place-26, place-27]
    label: Relight the borrowed path
  way-30:
    between: [place-26, place-28]
    label: Mark the crooked path
  way-31:
    between: [place-27, place-29]
    label: Inspect the flooded path
    requires: done-4-0
  way-32:
    between: [place-24, place-27]
    label: Count the borrowed path
    spend: { turns: 1 }
  way-33:
    between: [place-18, place-24]
    label: Unlock the crooked path
  way-34:
    between: [place-30, place-31]
    label: Count the northern path
  way-35:
    between: [place-31, place-32]
    label: Mend the salt path
  way-36:
    between: [place-31, place-33]
    label: Chart the lower path
  way-37:
    between: [place-33, place-34]
    label: Mark the narrow path
  way-38:
    between: [place-34, place-35]
    label: Mend the upper path
    requires: done-5-0
  way-39:
    between: [place-30, place-33]
    label: Mend the borrowed path
    spend: { turns: 1 }
  way-40:
    between: [place-18, place-30]
    label: Chart the painted path
  way-41:
    between: [place-36, place-37]
    label: Mark the shared path
  way-42:
    between: [place-36, place-38]
    label: Measure the lower path
  way-43:
    between: [place-37, place-39]
    label: Measure the shared path
  way-44:
    between: [place-38, place-40]
    label: Chart the northern path
  way-45:
    between: [place-40, place-41]
    label: Brace the shared path
    requires: done-6-0
  way-46:
    between: [place-36, place-39]
    label: Relight the lower path
    requires: not flood
  way-47:
    between: [place-24, place-36]
    label: Chart the crooked path
  way-48:
    between: [place-42, place-43]
    label: Clear the narrow path
  way-49:
    between: [place-42, place-44]
    label: Clear the painted path
  way-50:
    between: [place-43, place-45]
    label: Relight the shared path
  way-51:
    between: [place-45, place-46]
    label: Chart the crooked path
  way-52:
    between: [place-46, place-47]
    label: Mark the old path
    requires: done-7-0
  way-53:
    between: [place-42, place-45]
    label: Brace the flooded path
    spend: { turns: 1 }
  way-54:
    between: [place-30, place-42]
    label: Brace the flooded path
  way-55:
    between: [place-48, place-49]
    label: Mend the shared path
  way-56:
    between: [place-48, place-50]
    label: Inspect the crooked path
  way-57:
    between: [place-49, place-51]
    label: Count the narrow path
  way-58:
    between: [place-50, place-52]
    label: Measure the upper path
  way-59:
    between: [place-52, place-53]
    label: Mark the painted path
    requires: done-8-0
  way-60:
    between: [place-48, place-51]
    label: Relight the upper path
    spend: { turns: 1 }
  way-61:
    between: [place-42, place-48]
    label: Unlock the flooded path
  way-62:
    between: [place-54, place-55]
    label: Mend the northern path
  way-63:
    between: [place-55, place-56]
    label: Count the salt path
  way-64:
    between: [place-55, place-57]
    label: Inspect the northern path
  way-65:
    between: [place-56, place-58]
    label: Brace the lower path
  way-66:
    between: [place-57, place-59]
    label: Chart the salt path
    requires: done-9-0
  way-67:
    between: [place-54, place-57]
    label: Brace the lower path
    spend: { turns: 1 }
  way-68:
    between: [place-42, place-54]
    label: Mark the crooked path
people:
  person-0-0:
    name: Lantern keeper 1
    role: Warden of the upper lantern
    goal: The shared archive waits until someone agrees to unlock the beacon beside the borrowed kiln.
    offers: The flooded loom waits until someone agrees to chart the ledger beside the borrowed ledger.
    limit: The narrow orchard waits until someone agrees to unlock the garden beside the narrow chapel.
    voice: The borrowed granary waits until someone agrees to measure the weir beside the quiet kiln.
  person-0-1:
    name: Ferry keeper 1
    role: Warden of the lower beacon
    goal: The borrowed granary waits until someone agrees to measure the well beside the quiet lantern.
    offers: The painted kiln waits until someone agrees to measure the ledger beside the flooded orchard.
    limit: The salt beacon waits until someone agrees to clear the well beside the borrowed orchard.
    voice: The lower forge waits until someone agrees to mark the weir beside the crooked mill.
  person-0-2:
    name: Ledger keeper 1
    role: Warden of the old weir
    goal: The shared bridge waits until someone agrees to unlock the kiln beside the upper chapel.
    offers: The lower tannery waits until someone agrees to brace the kiln beside the flooded ferry.
    limit: The narrow archive waits until someone agrees to clear the dock beside the salt quarry.
    voice: The upper dock waits until someone agrees to count the well beside the old granary.
  person-1-0:
    name: Orchard keeper 2
    role: Warden of the flooded ledger
    goal: The salt archive waits until someone agrees to relight the quarry beside the salt garden.
    offers: The northern garden waits until someone agrees to count the bridge beside the northern sluice.
    limit: The old archive waits until someone agrees to inspect the sluice beside the painted well.
    voice: The borrowed loom waits until someone agrees to brace the chapel beside the salt orchard.
  person-1-1:
    name: Kiln keeper 2
    role: Warden of the narrow quarry
    goal: The flooded tannery waits until someone agrees to clear the mill beside the northern loom.
    offers: The salt orchard waits until someone agrees to mend the forge beside the upper kiln.
    limit: The salt well waits until someone agrees to count the quarry beside the crooked forge.
    voice: The salt forge waits until someone agrees to unlock the loom beside the upper sluice.
  person-1-2:
    name: Sluice keeper 2
    role: Warden of the shared chapel
    goal: The narrow loom waits until someone agrees to mend the garden beside the narrow sluice.
    offers: The crooked orchard waits until someone agrees to brace the loom beside the lower tannery.
    limit: The painted ledger waits until someone agrees to brace the sluice beside the painted dock.
    voice: The flooded kiln waits until someone agrees to measure the ferry beside the painted ferry.
  person-2-0:
    name: Granary keeper 3
    role: Warden of the upper kiln
    goal: The shared tannery waits until someone agrees to clear the loom beside the old loom.
    offers: The old beacon waits until someone agrees to mark the ferry beside the narrow granary.
    limit: The lower lantern waits until someone agrees to inspect the orchard beside the shared orchard.
    voice: The upper bridge waits until someone agrees to mend the garden beside the upper ledger.
  person-2-1:
    name: Beacon keeper 3
    role: Warden of the lower archive
    goal: The northern ferry waits until someone agrees to clear the kiln beside the painted loom.
    offers: The lower ferry waits until someone agrees to inspect the mill beside the quiet mill.
    limit: The old orchard waits until someone agrees to count the forge beside the shared tannery.
    voice: The lower forge waits until someone agrees to clear the ledger beside the crooked forge.
  person-2-2:
    name: Loom keeper 3
    role: Warden of the old forge
    goal: The upper loom waits until someone agrees to mend the beacon beside the crooked beacon.
    offers: The upper chapel waits until someone agrees to mark the lantern beside the quiet bridge.
    limit: The lower beacon waits until someone agrees to inspect the sluice beside the upper ferry.
    voice: The northern well waits until someone agrees to relight the mill beside the narrow orchard.
  person-3-0:
    name: Quarry keeper 4
    role: Warden of the flooded granary
    goal: The upper quarry waits until someone agrees to unlock the quarry beside the northern bridge.
    offers: The shared forge waits until someone agrees to mark the dock beside the narrow archive.
    limit: The old archive waits until someone agrees to relight the chapel beside the crooked kiln.
    voice: The narrow weir waits until someone agrees to clear the forge beside the shared ferry.
  person-3-1:
    name: Well keeper 4
    role: Warden of the narrow bridge
    goal: The narrow granary waits until someone agrees to brace the beacon beside the borrowed ferry.
    offers: The quiet beacon waits until someone agrees to chart the forge beside the crooked granary.
    limit: The old kiln waits until someone agrees to unlock the lantern beside the salt orchard.
    voice: The upper archive waits until someone agrees to chart the quarry beside the borrowed weir.
  person-3-2:
    name: Archive keeper 4
    role: Warden of the shared lantern
    goal: The shared forge waits until someone agrees to brace the lantern beside the salt beacon.
    offers: The painted orchard waits until someone agrees to clear the sluice beside the crooked lantern.
    limit: The borrowed ledger waits until someone agrees to relight the mill beside the narrow forge.
    voice: The flooded ferry waits until someone agrees to count the lantern beside the narrow sluice.
  person-4-0:
    name: Mill keeper 5
    role: Warden of the upper loom
    goal: The quiet lantern waits until someone agrees to mark the granary beside the crooked orchard.
    offers: The quiet archive waits until someone agrees to inspect the sluice beside the shared kiln.
    limit: The lower garden waits until someone agrees to clear the granary beside the salt granary.
    voice: The northern dock waits until someone agrees to unlock the kiln beside the painted mill.
  person-4-1:
    name: Bridge keeper 5
    role: Warden of the lower tannery
    goal: The flooded loom waits until someone agrees to mend the orchard beside the old mill.
    offers: The quiet kiln waits until someone agrees to inspect the quarry beside the upper chapel.
    limit: The salt weir waits until someone agrees to count the forge beside the shared lantern.
    voice: The upper bridge waits until someone agrees to clear the orchard beside the narrow beacon.
  person-4-2:
    name: Weir keeper 5
    role: Warden of the old ledger
    goal: The upper archive waits until someone agrees to brace the kiln beside the crooked loom.
    offers: The painted sluice waits until someone agrees to mend the mill beside the painted dock.
    limit: The upper archive waits until someone agrees to brace the quarry beside the old forge.
    voice: The quiet beacon waits until someone agrees to mend the orchard beside the lower garden.
  person-5-0:
    name: Tannery keeper 6
    role: Warden of the flooded well
    goal: The narrow orchard waits until someone agrees to mend the archive beside the northern chapel.
    offers: The quiet ledger waits until someone agrees to clear the orchard beside the lower orchard.
    limit: The northern bridge waits until someone agrees to measure the loom beside the old weir.
    voice: The crooked granary waits until someone agrees to count the ledger beside the crooked weir.
  person-5-1:
    name: Chapel keeper 6
    role: Warden of the narrow dock
    goal: The salt weir waits until someone agrees to count the quarry beside the lower ferry.
    offers: The painted ferry waits until someone agrees to relight the tannery beside the flooded forge.
    limit: The old ledger waits until someone agrees to inspect the well beside the quiet tannery.
    voice: The quiet sluice waits until someone agrees to inspect the quarry beside the old well.
  person-5-2:
    name: Dock keeper 6
    role: Warden of the shared kiln
    goal: The painted garden waits until someone agrees to brace the kiln beside the lower lantern.
    offers: The borrowed well waits until someone agrees to chart the chapel beside the lower beacon.
    limit: The old ledger waits until someone agrees to brace the garden beside the lower granary.
    voice: The flooded kiln waits until someone agrees to chart the dock beside the narrow ledger.
  person-6-0:
    name: Forge keeper 7
    role: Warden of the upper mill
    goal: The northern quarry waits until someone agrees to unlock the archive beside the lower weir.
    offers: The northern dock waits until someone agrees to measure the lantern beside the flooded lantern.
    limit: The crooked dock waits until someone agrees to mark the garden beside the shared mill.
    voice: The crooked orchard waits until someone agrees to measure the kiln beside the narrow tannery.
  person-6-1:
    name: Garden keeper 7
    role: Warden of the lower garden
    goal: The borrowed lantern waits until someone agrees to clear the weir beside the borrowed orchard.
    offers: The old ferry waits until someone agrees to unlock the ledger beside the quiet chapel.
    limit: The painted sluice waits until someone agrees to unlock the ferry beside the lower ledger.
    voice: The lower tannery waits until someone agrees to brace the tannery beside the painted orchard.
  person-6-2:
    name: Lantern keeper 7
    role: Warden of the old granary
    goal: The painted forge waits until someone agrees to count the forge beside the painted loom.
    offers: The painted quarry waits until someone agrees to count the beacon beside the shared dock.
    limit: The old loom waits until someone agrees to measure the ferry beside the lower ferry.
    voice: The painted lantern waits until someone agrees to mark the weir beside the quiet well.
  person-7-0:
    name: Ferry keeper 8
    role: Warden of the flooded weir
    goal: The crooked archive waits until someone agrees to chart the orchard beside the painted bridge.
    offers: The lower weir waits until someone agrees to measure the orchard beside the quiet beacon.
    limit: The lower lantern waits until someone agrees to mark the bridge beside the narrow granary.
    voice: The narrow forge waits until someone agrees to chart the bridge beside the northern archive.
  person-7-1:
    name: Ledger keeper 8
    role: Warden of the narrow ferry
    goal: The painted beacon waits until someone agrees to inspect the bridge beside the painted lantern.
    offers: The lower orchard waits until someone agrees to mend the dock beside the flooded forge.
    limit: The narrow dock waits until someone agrees to measure the quarry beside the narrow ledger.
    voice: The old ledger waits until someone agrees to mend the loom beside the shared archive.
  person-7-2:
    name: Orchard keeper 8
    role: Warden of the shared loom
    goal: The shared weir waits until someone agrees to brace the sluice beside the old ledger.
    offers: The lower forge waits until someone agrees to inspect the weir beside the painted kiln.
    limit: The crooked beacon waits until someone agrees to mend the ferry beside the flooded loom.
    voice: The painted ledger waits until someone agrees to mark the ferry beside the crooked sluice.
  person-8-0:
    name: Kiln keeper 9
    role: Warden of the upper chapel
    goal: The painted weir waits until someone agrees to relight the kiln beside the painted beacon.
    offers: The crooked kiln waits until someone agrees to relight the well beside the old ledger.
    limit: The upper ferry waits until someone agrees to clear the orchard beside the lower granary.
    voice: The upper orchard waits until someone agrees to count the well beside the borrowed granary.
  person-8-1:
    name: Sluice keeper 9
    role: Warden of the lower orchard
    goal: The painted weir waits until someone agrees to mark the dock beside the old dock.
    offers: The borrowed forge waits until someone agrees to measure the granary beside the narrow orchard.
    limit: The upper orchard waits until someone agrees to relight the chapel beside the upper well.
    voice: The quiet ferry waits until someone agrees to relight the quarry beside the borrowed orchard.
  person-8-2:
    name: Granary keeper 9
    role: Warden of the old well
    goal: The old lantern waits until someone agrees to mend the well beside the shared weir.
    offers: The salt quarry waits until someone agrees to relight the bridge beside the quiet garden.
    limit: The borrowed loom waits until someone agrees to measure the ferry beside the flooded orchard.
    voice: The shared lantern waits until someone agrees to measure the quarry beside the narrow beacon.
  person-9-0:
    name: Beacon keeper 10
    role: Warden of the flooded forge
    goal: The northern garden waits until someone agrees to count the chapel beside the northern granary.
    offers: The painted ferry waits until someone agrees to relight the tannery beside the old granary.
    limit: The borrowed weir waits until someone agrees to mend the forge beside the lower well.
    voice: The quiet orchard waits until someone agrees to unlock the well beside the old garden.
  person-9-1:
    name: Loom keeper 10
    role: Warden of the narrow sluice
    goal: The northern lantern waits until someone agrees to chart the lantern beside the quiet dock.
    offers: The old sluice waits until someone agrees to chart the ferry beside the old archive.
    limit: The narrow granary waits until someone agrees to measure the mill beside the old well.
    voice: The salt weir waits until someone agrees to chart the quarry beside the shared bridge.
  person-9-2:
    name: Quarry keeper 10
    role: Warden of the shared mill
    goal: The painted sluice waits until someone agrees to mark the chapel beside the shared tannery.
    offers: The crooked beacon waits until someone agrees to relight the kiln beside the northern ledger.
    limit: The quiet ferry waits until someone agrees to mend the beacon beside the lower kiln.
    voice: The narrow chapel waits until someone agrees to inspect the ferry beside the narrow bridge.
cards:
  card-0-0:
    title: Notes on the upper lantern
    lines:
      - The crooked tannery waits until someone agrees to chart the orchard beside the borrowed forge.
      - The flooded quarry waits until someone agrees to count the garden beside the northern ledger.
    task: The old kiln waits until someone agrees to count the granary beside the lower ferry.
    answer: The borrowed mill waits until someone agrees to count the lantern beside the crooked quarry.
  card-0-3:
    title: Notes on the lower beacon
    lines:
      - The painted sluice waits until someone agrees to measure the granary beside the northern well.
      - The northern weir waits until someone agrees to measure the ledger beside the quiet dock.
    task: The shared ferry waits until someone agrees to unlock the mill beside the narrow sluice.
    answer: The upper mill waits until someone agrees to clear the orchard beside the shared granary.
  card-0-6:
    title: Notes on the old weir
    lines:
      - The narrow well waits until someone agrees to clear the bridge beside the shared granary.
      - The shared ferry waits until someone agrees to count the loom beside the quiet archive.
    task: The shared beacon waits until someone agrees to mend the ledger beside the painted dock.
    answer: The shared mill waits until someone agrees to mark the sluice beside the painted ferry.
  card-1-0:
    title: Notes on the flooded ledger
    lines:
      - The shared forge waits until someone agrees to count the weir beside the flooded weir.
      - The salt garden waits until someone agrees to unlock the quarry beside the old quarry.
    task: The painted granary waits until someone agrees to relight the garden beside the flooded quarry.
    answer: The borrowed dock waits until someone agrees to mend the bridge beside the salt loom.
  card-1-3:
    title: Notes on the narrow quarry
    lines:
      - The old garden waits until someone agrees to relight the bridge beside the old archive.
      - The old orchard waits until someone agrees to measure the garden beside the lower forge.
    task: The shared chapel waits until someone agrees to relight the quarry beside the northern forge.
    answer: The lower forge waits until someone agrees to mark the loom beside the shared bridge.
  card-1-6:
    title: Notes on the shared chapel
    lines:
      - The quiet chapel waits until someone agrees to relight the ferry beside the borrowed lantern.
      - The narrow tannery waits until someone agrees to mark the well beside the upper well.
    task: The lower weir waits until someone agrees to unlock the ledger beside the painted tannery.
    answer: The lower garden waits until someone agrees to measure the sluice beside the lower granary.
  card-2-0:
    title: Notes on the upper kiln
    lines:
      - The old lantern waits until someone agrees to measure the garden beside the narrow orchard.
      - The crooked granary waits until someone agrees to brace the ferry beside the salt garden.
    task: The narrow orchard waits until someone agrees to count the garden beside the salt sluice.
    answer: The old garden waits until someone agrees to clear the bridge beside the old well.
  card-2-3:
    title: Notes on the lower archive
    lines:
      - The flooded ledger waits until someone agrees to unlock the garden beside the flooded forge.
      - The borrowed chapel waits until someone agrees to count the sluice beside the old granary.
    task: The shared orchard waits until someone agrees to inspect the beacon beside the quiet beacon.
    answer: The old sluice waits until someone agrees to mark the tannery beside the narrow ledger.
  card-2-6:
    title: Notes on the old forge
    lines:
      - The flooded orchard waits until someone agrees to count the lantern beside the northern beacon.
      - The old weir waits until someone agrees to count the tannery beside the painted kiln.
    task: The lower granary waits until someone agrees to unlock the orchard beside the salt beacon.
    answer: The shared beacon waits until someone agrees to mark the mill beside the salt ledger.
  card-3-0:
    title: Notes on the flooded granary
    lines:
      - The narrow ledger waits until someone agrees to mark the ledger beside the quiet beacon.
      - The upper well waits until someone agrees to mark the quarry beside the northern lantern.
    task: The northern granary waits until someone agrees to brace the ledger beside the borrowed orchard.
    answer: The old granary waits until someone agrees to count the sluice beside the narrow garden.
  card-3-3:
    title: Notes on the narrow bridge
    lines:
      - The crooked chapel waits until someone agrees to clear the forge beside the northern lantern.
      - The painted dock waits until someone agrees to mark the weir beside the lower orchard.
    task: The flooded kiln waits until someone agrees to count the dock beside the borrowed garden.
    answer: The borrowed chapel waits until someone agrees to clear the orchard beside the upper ledger.
  card-3-6:
    title: Notes on the shared lantern
    lines:
      - The shared garden waits until someone agrees to clear the ferry beside the northern ledger.
      - The shared archive waits until someone agrees to inspect the ledger beside the flooded ferry.
    task: The crooked ledger waits until someone agrees to count the quarry beside the quiet forge.
    answer: The upper orchard waits until someone agrees to relight the forge beside the quiet quarry.
  card-4-0:
    title: Notes on the upper loom
    lines:
      - The northern lantern waits until someone agrees to mark the mill beside the northern sluice.
      - The shared well waits until someone agrees to count the archive beside the borrowed loom.
    task: The northern loom waits until someone agrees to brace the weir beside the northern well.
    answer: The quiet bridge waits until someone agrees to unlock the lantern beside the borrowed archive.
  card-4-3:
    title: Notes on the lower tannery
    lines:
      - The lower beacon waits until someone agrees to clear the ledger beside the quiet tannery.
      - The borrowed bridge waits until someone agrees to relight the kiln beside the salt chapel.
    task: The upper tannery waits until someone agrees to chart the ferry beside the lower weir.
    answer: The crooked quarry waits until someone agrees to mend the mill beside the northern orchard.
  card-4-6:
    title: Notes on the old ledger
    lines:
      - The northern ferry waits until someone agrees to measure the quarry beside the lower mill.
      - The northern weir waits until someone agrees to measure the mill beside the quiet well.
    task: The flooded lantern waits until someone agrees to inspect the orchard beside the lower tannery.
    answer: The quiet garden waits until someone agrees to brace the lantern beside the upper loom.
  card-5-0:
    title: Notes on the flooded well
    lines:
      - The flooded sluice waits until someone agrees to relight the weir beside the painted ledger.
      - The painted quarry waits until someone agrees to chart the granary beside the salt ledger.
    task: The lower kiln waits until someone agrees to mark the mill beside the painted loom.
    answer: The old kiln waits until someone agrees to brace the archive beside the flooded tannery.
  card-5-3:
    title: Notes on the narrow dock
    lines:
      - The narrow chapel waits until someone agrees to mend the kiln beside the narrow sluice.
      - The flooded lantern waits until someone agrees to unlock the lantern beside the crooked sluice.
    task: The crooked mill waits until someone agrees to measure the kiln beside the narrow mill.
    answer: The crooked loom waits until someone agrees to brace the weir beside the salt quarry.
  card-5-6:
    title: Notes on the shared kiln
    lines:
      - The flooded ferry waits until someone agrees to clear the garden beside the quiet tannery.
      - The painted quarry waits until someone agrees to mark the granary beside the upper bridge.
    task: The upper garden waits until someone agrees to relight the orchard beside the northern kiln.
    answer: The lower garden waits until someone agrees to mark the ferry beside the old orchard.
  card-6-0:
    title: Notes on the upper mill
    lines:
      - The shared archive waits until someone agrees to inspect the chapel beside the salt dock.
      - The upper chapel waits until someone agrees to inspect the archive beside the old bridge.
    task: The borrowed ferry waits until someone agrees to clear the ferry beside the narrow weir.
    answer: The old forge waits until someone agrees to relight the ledger beside the lower mill.
  card-6-3:
    title: Notes on the lower garden
    lines:
      - The lower forge waits until someone agrees to chart the loom beside the painted lantern.
      - The painted orchard waits until someone agrees to brace the tannery beside the shared mill.
    task: The crooked quarry waits until someone agrees to clear the well beside the northern ledger.
    answer: The upper quarry waits until someone agrees to mark the tannery beside the crooked orchard.
  card-6-6:
    title: Notes on the old granary
    lines:
      - The narrow dock waits until someone agrees to chart the chapel beside the northern granary.
      - The painted bridge waits until someone agrees to brace the beacon beside the upper kiln.
    task: The salt ferry waits until someone agrees to clear the orchard beside the borrowed tannery.
    answer: The quiet dock waits until someone agrees to unlock the chapel beside the northern beacon.
  card-7-0:
    title: Notes on the flooded weir
    lines:
      - The old quarry waits until someone agrees to inspect the lantern beside the flooded chapel.
      - The quiet beacon waits until someone agrees to brace the ferry beside the borrowed lantern.
    task: The salt chapel waits until someone agrees to unlock the weir beside the painted garden.
    answer: The shared bridge waits until someone agrees to unlock the ledger beside the upper weir.
  card-7-3:
    title: Notes on the narrow ferry
    lines:
      - The flooded archive waits until someone agrees to relight the well beside the northern dock.
      - The lower beacon waits until someone agrees to measure the tannery beside the shared orchard.
    task: The flooded quarry waits until someone agrees to inspect the lantern beside the northern mill.
    answer: The old kiln waits until someone agrees to inspect the forge beside the crooked sluice.
  card-7-6:
    title: Notes on the shared loom
    lines:
      - The shared granary waits until someone agrees to count the lantern beside the northern ferry.
      - The painted orchard waits until someone agrees to brace the loom beside the old lantern.
    task: The upper quarry waits until someone agrees to measure the tannery beside the salt bridge.
    answer: The old well waits until someone agrees to relight the well beside the shared quarry.
  card-8-0:
    title: Notes on the upper chapel
    lines:
      - The flooded orchard waits until someone agrees to chart the tannery beside the salt sluice.
      - The borrowed archive waits until someone agrees to measure the ledger beside the lower ferry.
    task: The narrow weir waits until someone agrees to relight the orchard beside the lower orchard.
    answer: The narrow kiln waits until someone agrees to measure the kiln beside the painted lantern.
  card-8-3:
    title: Notes on the lower orchard
    lines:
      - The northern beacon waits until someone agrees to unlock the kiln beside the borrowed forge.
      - The borrowed beacon waits until someone agrees to count the mill beside the shared dock.
    task: The narrow quarry waits until someone agrees to brace the quarry beside the old tannery.
    answer: The northern dock waits until someone agrees to unlock the well beside the quiet chapel.
  card-8-6:
    title: Notes on the old well
    lines:
      - The crooked beacon waits until someone agrees to count the weir beside the flooded ferry.
      - The quiet ledger waits until someone agrees to chart the bridge beside the northern weir.
    task: The flooded kiln waits until someone agrees to chart the kiln beside the salt kiln.
    answer: The northern mill waits until someone agrees to count the archive beside the lower kiln.
  card-9-0:
    title: Notes on the flooded forge
    lines:
      - The old ferry waits until someone agrees to relight the quarry beside the narrow orchard.
      - The shared quarry waits until someone agrees to measure the garden beside the crooked bridge.
    task: The lower granary waits until someone agrees to mend the bridge beside the old ferry.
    answer: The painted archive waits until someone agrees to clear the kiln beside the upper garden.
  card-9-3:
    title: Notes on the narrow sluice
    lines:
      - The painted ferry waits until someone agrees to count the weir beside the crooked garden.
      - The shared granary waits until someone agrees to relight the beacon beside the borrowed ledger.
    task: The painted ledger waits until someone agrees to mend the tannery beside the borrowed well.
    answer: The narrow sluice waits until someone agrees to mend the loom beside the shared lantern.
  card-9-6:
    title: Notes on the shared mill
    lines:
      - The old quarry waits until someone agrees to count the quarry beside the northern kiln.
      - The shared quarry waits until someone agrees to clear the mill beside the shared weir.
    task: The northern sluice waits until someone agrees to relight the beacon beside the quiet sluice.
    answer: The quiet chapel waits until someone agrees to relight the beacon beside the old archive.
anywhere:
  retreat:
    label: Leave for high ground
    ending: retreat
events:
  storm:
    name: The storm arrives
    when: turns <= 18
    text: The quiet lantern waits until someone agrees to unlock the bridge beside the crooked bridge.
    set: { storm: true }
  flood:
    name: The low road floods
    when: turns <= 9
    text: The salt loom waits until someone agrees to mend the tannery beside the painted weir.
    set: { flood: true }
endings:
  ending-0:
    title: The upper lantern holds
    requires: done-0-8
    text: The northern granary waits until someone agrees to measure the chapel beside the northern kiln. The crooked mill waits until someone agrees to mend the chapel beside the narrow ledger.
    next: The salt archive waits until someone agrees to mend the quarry beside the old forge.
  ending-1:
    title: The flooded ledger holds
    requires: done-1-8
    text: The painted forge waits until someone agrees to inspect the beacon beside the flooded quarry. The salt orchard waits until someone agrees to clear the beacon beside the old chapel.
    next: The northern loom waits until someone agrees to clear the weir beside the shared bridge.
  ending-2:
    title: The upper kiln holds
    requires: done-2-8
    text: The narrow bridge waits until someone agrees to brace the orchard beside the shared quarry. The painted archive waits until someone agrees to clear the archive beside the painted mill.
    next: The painted quarry waits until someone agrees to measure the quarry beside the northern quarry.
  ending-3:
    title: The flooded granary holds
    requires: done-3-8
    text: The old sluice waits until someone agrees to count the quarry beside the crooked well. The lower archive waits until someone agrees to unlock the weir beside the crooked bridge.
    next: The lower granary waits until someone agrees to inspect the ferry beside the quiet archive.
  ending-4:
    title: The upper loom holds
    requires: done-4-8
    text: The quiet lantern waits until someone agrees to count the dock beside the upper lantern. The salt archive waits until someone agrees to measure the forge beside the salt well.
    next: The painted quarry waits until someone agrees to brace the loom beside the narrow quarry.
  ending-5:
    title: The flooded well holds
    requires: done-5-8
    text: The flooded beacon waits until someone agrees to mend the dock beside the northern bridge. The old quarry waits until someone agrees to brace the dock beside the old ledger.
    next: The painted beacon waits until someone agrees to inspect the granary beside the lower kiln.
  ending-6:
    title: The upper mill holds
    requires: done-6-8
    text: The old dock waits until someone agrees to chart the beacon beside the crooked archive. The old orchard waits until someone agrees to mend the ferry beside the flooded granary.
    next: The flooded chapel waits until someone agrees to chart the chapel beside the lower forge.
  ending-7:
    title: The flooded weir holds
    requires: done-7-8
    text: The narrow sluice waits until someone agrees to measure the orchard beside the upper garden. The borrowed ledger waits until someone agrees to chart the garden beside the salt tannery.
    next: The northern forge waits until someone agrees to chart the well beside the painted lantern.
  ending-8:
    title: The upper chapel holds
    requires: done-8-8
    text: The borrowed sluice waits until someone agrees to mend the ferry beside the shared orchard. The northern dock waits until someone agrees to chart the sluice beside the shared tannery.
    next: The narrow ledger waits until someone agrees to clear the garden beside the narrow mill.
  ending-9:
    title: The flooded forge holds
    requires: done-9-8
    text: The salt orchard waits until someone agrees to brace the dock beside the narrow sluice. The painted sluice waits until someone agrees to mend the dock beside the northern quarry.
    next: The upper granary waits until someone agrees to mark the beacon beside the crooked kiln.
  retreat:
    title: Everyone leaves for high ground
    text: The old quarry waits until someone agrees to relight the ferry beside the painted well. The crooked garden waits until someone agrees to clear the bridge beside the northern dock.
    next: The narrow ferry waits until someone agrees to inspect the beacon beside the narrow well.
claims:
  both-1:
    says: Thread 2 can close with thread 1 nearly done and time in hand.
    expect: possible
    ending: ending-1
    when: done-0-8 and turns >= 22
  both-2:
    says: Thread 3 can close with thread 2 nearly done and time in hand.
    expect: possible
    ending: ending-2
    when: done-1-8 and turns >= 19
  both-3:
    says: Thread 4 can close with thread 3 nearly done and time in hand.
    expect: possible
    ending: ending-3
    when: done-2-8 and turns >= 23
  both-4:
    says: Thread 5 can close with thread 4 nearly done and time in hand.
    expect: possible
    ending: ending-4
    when: done-3-8 and turns >= 20
  both-5:
    says: Thread 6 cannot close with thread 5 nearly done and time in hand.
    expect: impossible
    ending: ending-5
    when: done-4-8 and turns >= 24
  both-6:
    says: Thread 7 cannot close with thread 6 nearly done and time in hand.
    expect: impossible
    ending: ending-6
    when: done-5-8 and turns >= 21
  both-7:
    says: Thread 8 cannot close with thread 7 nearly done and time in hand.
    expect: impossible
    ending: ending-7
    when: done-6-8 and turns >= 25
  both-8:
    says: Thread 9 can close with thread 8 nearly done and time in hand.
    expect: possible
    ending: ending-8
    when: done-7-8 and turns >= 23
  both-9:
    says: Thread 10 can close with thread 9 nearly done and time in hand.
    expect: possible
    ending: ending-9
    when: done-8-8 and turns >= 19
