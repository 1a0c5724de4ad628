format: 1
title: Žižkov, Ἀθῆναι & Київ
tagline: Ça déménage — Đường về nhà
start: depot
pitch: |
  Three couriers carry one parcel from Łódź to Þingvellir, by way of İzmir, Ærøskøbing and São Tomé.
overview: |
  The official affidavit certifies fifty flasks of effervescent saffron, and the unflappable stationmistress
  categorically acknowledges responsibility notwithstanding extraordinarily uncharacteristic misunderstandings
  concerning international transportation documentation, well-intentioned counter-signatures and
  incomprehensible administrative correspondence between neighbouring municipalities.

  - Καλημέρα, ταξιδιώτη: το δέμα σου περιμένει στο λιμάνι.
  - Ὁ ἄγγελος ἦλθεν ἐκ τῆς νήσου.
  - Посылка ждёт на вокзале, а ґанок уже зачинено.
      1. Người đưa thư đã đến trước buổi trưa.
      2. Ẹ́ káàbọ̀, *ƙofa* and **ḓuvha** are on the customs form.

  > За́мок и замо́к — **разные** *слова*.
state:
  hours: { kind: clock, label: Ώρες до поезда, start: 3 }
places:
  depot:
    name: Депо Ђурђево
    read: Des étiquettes à moitié décollées couvrent le guichet.
    choices:
      stamp:
        label: Σφράγισε το δέμα
        reveal: [label]
        ending: delivered
  quay:
    name: Πειραιάς
anywhere:
  leave: { label: Vzdát to, ending: lost }
connections:
  tram: { from: depot, to: quay, label: Tramvaj číslo čtyři }
people:
  clerk: { name: Nguyễn Thị Hạnh, at: [depot], goal: Zażółć każdą pieczęć }
cards:
  label:
    title: Накладная № 7
    lines: ["Παραλήπτης: ____"]
endings:
  delivered: { title: Doručeno }
  lost: { title: Ztraceno, fallback: true }
