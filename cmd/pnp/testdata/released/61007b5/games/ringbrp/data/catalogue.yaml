# Things that are known only by name. An agent may carry any of them.
- group: Standard issue
  names: [Personal anchor, Handset, Warrant card, Dressings, Lamp, Chalk, Whistle, Notebook]
- group: Weapons
  names: [Boarding axe, Entrenching tool, Flintlock, Musket, Crossbow, Duelling sword, Gauss sidearm, Lance-rifle,
          Monofilament blade, Anti-materiel rifle]
- group: Armour
  names: [Brigandine, Ward plate]
- group: Agency
  names: [Field glasses, Line and harness, Radiation counter, Breaching charges, Numbered seals, Master keys, Duplicate book,
          Date stamp, Cordon tape, Vacuum flask, Tow line, Jack and sand plates, Jerry can, Spares roll, Vehicle log book]
- group: Antique
  names: [Oil lantern, Tallow candles, Brass compass, Pocket watch, Chirurgeon's roll, Wax tablet, Tinderbox, Quill and ink horn]
- group: Future
  names: [Survey drone, Optic visor, Data wafer, Stasis canister, Wound foam, Cold light strips, Stasis box, Field autodoc,
          Impact liner, Shadow cloth, Descent harness, Sonic probe, Pressure tent, Translator pins]
- group: Anomalous
  names: [Threshold key, Quiet ledger, Returning coin, Attendance register, Sealed sphere, Contentment tap, Maintenance log]
- group: Vehicles
  names: [Pool car, Van, Long-wheelbase utility, Containment lorry, Motorcycle, River launch, Light helicopter, Hand cart,
          Pony and trap, Cargo lifter, Sealed crawler, Stepping frame, Waiting carriage]
