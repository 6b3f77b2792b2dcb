# yaml-language-server: $schema=../../../schemas/colours.schema.json
# Covenanter regiments and Montrose's army. The Covenanters' grey coats are from Pike & Shotte, p. 153.
colours:
  # Covenanter foot
  - id: lawers-foot
    name: Campbell of Lawers' Foot
    armies: [ecw-covenanter]
    field: blue
    cross: {kind: saltire, tincture: white}
    coat: grey
    system: scots
    source: >-
      “Flags for Campbell of Lawers' Regiment”, auldearn1645.blogspot.com. The flag was taken at Dunbar; that it was
      this regiment's is an inference.
    conjectural: true
  - id: wedderburns-foot
    name: Home of Wedderburn's Foot
    armies: [ecw-covenanter]
    field: green
    cross: {kind: saltire, tincture: white}
    device: {kind: crescent, tincture: red}
    motto: Covenant for Religion King and Kingdoms
    coat: grey
    system: scots
    source: >-
      “Scots Army”, minecreek.info, on Dunbar colours 76 and 82. The crescent was the second captain's; the motto is
      that ordered for all in 1650.
  - id: innes-foot
    name: John Innes' Foot
    armies: [ecw-covenanter]
    field: red
    cross: {kind: saltire, tincture: white}
    motto: Covenant for Religion King and Kingdoms
    coat: grey
    system: scots
    source: >-
      “Scots Army”, minecreek.info, on Dunbar colour 45 and the captains' colours. The motto is that ordered for all
      in 1650.
  - id: keiths-foot
    name: George Keith's Foot
    armies: [ecw-covenanter]
    field: red
    cross: {kind: saltire, tincture: white}
    device: {kind: sword, tincture: silver}
    coat: grey
    system: scots
    source: >-
      “Scots Army”, minecreek.info, on Preston colour 60. A sword stands for Captain Erskine's arm, sword and cloud.
  - id: frasers-firelocks
    name: Fraser's Firelocks
    armies: [ecw-covenanter]
    units: [commanded-shotte+firelocks]
    most_units: 1
    field: blue
    cross: {kind: saltire, tincture: white}
    coat: grey
    source: >-
      “Scots Army”, minecreek.info, on Preston colour 7. The lily pot at its centre is left out.
  - id: burleighs-foot
    name: Balfour of Burleigh's Foot
    armies: [ecw-covenanter]
    field: black
    cross: {kind: saltire, tincture: white}
    motto: Covenant for Religion King and Kingdoms
    motto_tincture: gold
    coat: grey
    system: scots
    source: >-
      “Flags for Balfour of Burleigh's Regiment”, auldearn1645.blogspot.com, gives the field and motto, tentatively as
      this regiment's. The saltire is conjectural.
    conjectural: true
  - id: baillies-foot
    name: Baillie's Foot
    armies: [ecw-covenanter]
    field: yellow
    cross: {kind: saltire, tincture: blue}
    device: {kind: mullet, tincture: white}
    coat: grey
    system: scots
    source: Pike & Shotte, p. 167, names the regiment. The design is conjectural.
    conjectural: true
  - id: argylls-highlanders
    name: Argyll's Highlanders
    armies: [ecw-covenanter]
    units: [highlanders]
    field: yellow
    division: {kind: gyronny, with: [black], count: 8}
    canton: st-andrew
    source: Pike & Shotte, p. 167, names the regiment. The design is conjectural.
    conjectural: true

  # Covenanter horse and dragoons
  - id: arnotts-horse
    name: Sir Charles Arnott's Horse
    armies: [ecw-covenanter]
    units: [scots-lancers]
    shape: cornet
    field: red
    device: {kind: sword, tincture: gold}
    source: >-
      “Scots Army”, minecreek.info, on Dunbar colour 73. A sword stands for Major Johnstone's arm and sword.
  - id: levens-horse
    name: Earl of Leven's Horse
    armies: [ecw-covenanter]
    shape: cornet
    field: blue
    device: {kind: thistle, tincture: gold}
    fringe: [blue, white]
    source: Pike & Shotte, p. 167, names the regiment. The design is conjectural.
    conjectural: true
  - id: mauchlines-horse
    name: Lord Mauchline's Horse
    armies: [ecw-covenanter]
    units: [scots-lancers]
    shape: cornet
    field: crimson
    canton: st-andrew
    fringe: [crimson, white]
    source: Pike & Shotte, p. 167, names the regiment. The design is conjectural.
    conjectural: true
  - id: kirkcudbrights-horse
    name: Kirkcudbright's Horse
    armies: [ecw-covenanter]
    shape: cornet
    field: yellow
    canton: st-andrew
    fringe: [yellow, black]
    source: Pike & Shotte, p. 167, names the regiment. The design is conjectural.
    conjectural: true
  - id: brownes-horse
    name: Sir John Browne's Horse
    armies: [ecw-covenanter]
    shape: cornet
    field: green
    canton: st-andrew
    fringe: [green, white]
    source: Pike & Shotte, p. 167, names the regiment. The design is conjectural.
    conjectural: true
  - id: frasers-dragoons
    name: Fraser's Dragoons
    armies: [ecw-covenanter]
    shape: guidon
    field: blue
    canton: st-andrew
    device: {kind: rose, tincture: white, count: 3}
    fringe: [blue, white]
    source: Pike & Shotte, p. 167, names the regiment. The design is conjectural.
    conjectural: true

  # Montrose's army
  - id: strathbogie
    name: Strathbogie Regiment
    armies: [ecw-montrose]
    units: [scottish-pikemen, scottish-musketeers]
    field: yellow
    device: {kind: lion, tincture: red}
    motto: God Save the King
    source: >-
      “Strathbogie Regiment”, defendingthelegacy.blogspot.com, gives the crowned red lion and this, the shorter of two
      mottoes. The field is conjectural.
    conjectural: true
  - id: monymores-foot
    name: Gordon of Monymore's Foot
    armies: [ecw-montrose]
    units: [scottish-pikemen, scottish-musketeers]
    field: blue
    device: {kind: boars-head, tincture: gold, count: 3}
    source: >-
      “Flags for Gordon of Monymore's Regiment”, auldearn1645.blogspot.com, gives the name and the Gordon arms. Their
      use as this flag is conjectural.
    conjectural: true
  - id: monaltries-foot
    name: Farquharson of Monaltrie's
    armies: [ecw-montrose]
    units: [scottish-pikemen, scottish-musketeers, highlanders]
    field: white
    device: {kind: lion, tincture: red}
    canton: st-andrew
    source: >-
      “Flags for Farquharson of Monaltrie's Regiment”, auldearn1645.blogspot.com, gives the name and the family's
      lion. The design is conjectural.
    conjectural: true
  - id: ocahans-foot
    name: O'Cahan's Irish
    armies: [ecw-montrose]
    units: [irish-brigade-pikemen, irish-brigade-musketeers]
    field: green
    device: {kind: cross, tincture: gold}
    motto: Patior Ut Vincam
    source: >-
      The name is from “Colours, Drums and Music”, O'Cahan's re-enactment site. “Flags for an Irish Regiment”,
      auldearn1645.blogspot.com, gives the field and motto of a Confederate colour. Its use by this regiment is
      conjectural, and a cross stands for the figure of Christ.
    conjectural: true
  - id: irish-brigade
    name: Irish Brigade
    armies: [ecw-montrose]
    units: [irish-brigade-pikemen, irish-brigade-musketeers]
    field: red
    device: {kind: cipher, tincture: gold}
    motto: Vivat Carolus Rex
    source: >-
      “Flags for an Irish Regiment”, auldearn1645.blogspot.com, gives the field, cipher and motto among the
      Confederate colours. Their use in Scotland is conjectural, and the design is simplified.
    conjectural: true
  - id: maccollas-lifeguard
    name: MacColla's Lifeguard
    armies: [ecw-montrose]
    units: [maccollas-bodyguard]
    most_units: 1
    field: yellow
    device: {kind: crown, tincture: red}
    source: >-
      “Flags for an Irish Regiment”, auldearn1645.blogspot.com, reports a yellow colour at Auldearn. The device is
      conjectural.
    conjectural: true
  - id: gordon-horse
    name: Gordon Horse
    armies: [ecw-montrose]
    units: [gordon-horse]
    shape: cornet
    field: blue
    device: {kind: boars-head, tincture: gold}
    fringe: [blue, gold]
    source: Pike & Shotte, p. 162, names the unit. The design is conjectural.
    conjectural: true
