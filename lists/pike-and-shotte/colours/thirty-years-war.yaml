# yaml-language-server: $schema=../../../schemas/colours.schema.json
# Thirty Years War regiments: Swedish, Saxon, Imperial and Catholic League.
colours:
  # Swedish foot
  - id: swedish-yellow
    name: Yellow Regiment
    armies: [tyw-swedish]
    units: [veteran-pikemen+guard, veteran-musketeers+guard, swedish-foot, regiment, mixed-company]
    field: yellow
    device: {kind: three-crowns, tincture: blue}
    coat: yellow
    source: >-
      “Coloured Infantry Brigades and Regiments of the 30 Years War”, balagan.info, says that such regiments were
      named for their flags, and gives the coat. The device is conjectural.
    conjectural: true
  - id: swedish-blue
    name: Blue Regiment
    armies: [tyw-swedish]
    units: [veteran-pikemen, veteran-musketeers, swedish-foot, regiment, mixed-company]
    field: blue
    device: {kind: three-crowns, tincture: gold}
    coat: blue
    source: >-
      “Coloured Infantry Brigades and Regiments of the 30 Years War”, balagan.info, says that such regiments were
      named for their flags, and gives the coat. The device is conjectural.
    conjectural: true
  - id: swedish-red
    name: Red Regiment
    armies: [tyw-swedish]
    units: [veteran-pikemen, veteran-musketeers, swedish-foot, regiment, mixed-company]
    field: red
    device: {kind: wreath, tincture: gold}
    coat: red
    source: >-
      “Coloured Infantry Brigades and Regiments of the 30 Years War”, balagan.info, says that such regiments were
      named for their flags, and gives the coat. The device is conjectural.
    conjectural: true
  - id: swedish-green
    name: Green Regiment
    armies: [tyw-swedish]
    units: [veteran-pikemen, veteran-musketeers, swedish-foot, regiment, mixed-company]
    field: green
    device: {kind: crown, tincture: gold}
    source: >-
      “Coloured Infantry Brigades and Regiments of the 30 Years War”, balagan.info, says that such regiments were
      named for their flags. The device is conjectural.
    conjectural: true
  - id: vastgota
    name: Västgöta Regiment
    armies: [tyw-swedish]
    units: [veteran-pikemen, veteran-musketeers, swedish-foot, regiment, mixed-company]
    field: black
    division: {kind: per-bend, with: [yellow]}
    device: {kind: lion, tincture: white}
    source: Pike & Shotte, p. 134, names the regiment. The design is conjectural.
    conjectural: true
  - id: smaland-foot
    name: Småland Regiment
    armies: [tyw-swedish]
    units: [veteran-pikemen, veteran-musketeers, swedish-foot, regiment, mixed-company]
    field: yellow
    device: {kind: lion, tincture: red}
    source: Pike & Shotte, p. 134, names the regiment. The design is conjectural.
    conjectural: true

  # Saxon foot
  - id: boses-saxons
    name: Carl Bose's Saxons
    armies: [tyw-swedish]
    units: [saxon-pikemen, saxon-musketeers, pike-and-shot]
    field: black
    division: {kind: stripes, with: [yellow], count: 6}
    device: {kind: wreath, tincture: green}
    source: Pike & Shotte, p. 141, names the colonel. The design is conjectural.
    conjectural: true
  - id: pfortes-saxons
    name: Von der Pforte's Saxons
    armies: [tyw-swedish]
    units: [saxon-pikemen, saxon-musketeers, pike-and-shot]
    field: white
    division: {kind: per-fess, with: [black]}
    device: {kind: sword, tincture: red, count: 2}
    source: Pike & Shotte, p. 141, names the colonel. The design is conjectural.
    conjectural: true
  - id: vitzthums-saxons
    name: Vitzthum's Saxons
    armies: [tyw-swedish]
    units: [saxon-pikemen, saxon-musketeers, pike-and-shot]
    field: yellow
    division: {kind: flames, with: [red]}
    device: {kind: wreath, tincture: black}
    source: Pike & Shotte, p. 141, names the colonel. The design is conjectural.
    conjectural: true

  # Swedish and Saxon horse and dragoons
  - id: totts-cuirassiers
    name: Åke Tott's Cuirassiers
    armies: [tyw-swedish]
    units: [cuirassiers]
    shape: cornet
    field: black
    device: {kind: sword, tincture: gold}
    fringe: [black, gold]
    source: Pike & Shotte, p. 134, names the regiment. The design is conjectural.
    conjectural: true
  - id: uppland-horse
    name: Uppland Horse
    armies: [tyw-swedish]
    units: [harquebusiers, gallopers, mounted-arquebusiers]
    shape: cornet
    field: red
    device: {kind: crown, tincture: gold}
    fringe: [red, gold]
    source: Pike & Shotte, p. 134, names the regiment. The design is conjectural.
    conjectural: true
  - id: smaland-horse
    name: Småland Horse
    armies: [tyw-swedish]
    units: [harquebusiers, gallopers, mounted-arquebusiers]
    shape: cornet
    field: yellow
    device: {kind: lion, tincture: red}
    fringe: [yellow, red]
    source: Pike & Shotte, p. 134, names the regiment. The design is conjectural.
    conjectural: true
  - id: ohms-horse
    name: Ohm's Horse
    armies: [tyw-swedish]
    units: [harquebusiers, gallopers, mounted-arquebusiers]
    shape: cornet
    field: white
    device: {kind: wreath, tincture: green}
    fringe: [white, green]
    source: Pike & Shotte, p. 134, names the regiment. The design is conjectural.
    conjectural: true
  - id: karbergs-horse
    name: Karberg's Horse
    armies: [tyw-swedish]
    units: [harquebusiers, gallopers, mounted-arquebusiers]
    shape: cornet
    field: blue
    device: {kind: sword, tincture: silver}
    fringe: [blue, white]
    source: Pike & Shotte, p. 134, names the regiment. The design is conjectural.
    conjectural: true
  - id: anhalts-horse
    name: Anhalt's Saxon Horse
    armies: [tyw-swedish]
    units: [trotters]
    shape: cornet
    field: green
    device: {kind: wreath, tincture: gold}
    fringe: [black, yellow]
    source: Pike & Shotte, p. 141, names the colonel. The design is conjectural.
    conjectural: true
  - id: holtzmullers-dragoons
    name: Holtzmüller's Dragoons
    armies: [tyw-swedish]
    shape: guidon
    field: blue
    device: {kind: sun, tincture: gold}
    fringe: [blue, gold]
    source: Pike & Shotte, p. 134, names the regiment. The design is conjectural.
    conjectural: true

  # Imperial and League foot
  - id: berthold-waldsteins-foot
    name: Berthold von Waldstein's
    armies: [tyw-imperial]
    units: [imperial-pikemen, imperial-musketeers, pike-and-shot, tercio, regiment, arquebus-regiment, mixed-company]
    field: green
    cross: {kind: ragged, tincture: red}
    source: >-
      “Flags and Uniforms”, worldhistory.biz, gives the field. The cross is conjectural.
    conjectural: true
  - id: max-waldsteins-foot
    name: Max von Waldstein's
    armies: [tyw-imperial]
    units: [imperial-pikemen, imperial-musketeers, pike-and-shot, tercio, regiment, arquebus-regiment, mixed-company]
    field: yellow
    device: {kind: eagle, tincture: black}
    source: >-
      “Flags and Uniforms”, worldhistory.biz, gives the field. The eagle, common in the army, is conjectural for this
      regiment.
    conjectural: true
  - id: reinachs-foot
    name: Reinach's Regiment
    armies: [tyw-imperial]
    units: [imperial-pikemen, imperial-musketeers, pike-and-shot, tercio, regiment, arquebus-regiment, mixed-company]
    field: sky
    division: {kind: chequy, with: [white], count: 6}
    source: Pike & Shotte, p. 141, names the colonel. The design is conjectural.
    conjectural: true
  - id: comargos-foot
    name: Comargo's Regiment
    armies: [tyw-imperial]
    units: [imperial-pikemen, imperial-musketeers, pike-and-shot, tercio, regiment, arquebus-regiment, mixed-company]
    field: white
    division: {kind: flames, with: [sky]}
    cross: {kind: ragged, tincture: red}
    source: Pike & Shotte, p. 141, names the colonel. The design is conjectural.
    conjectural: true
  - id: jung-furstenbergs-foot
    name: Jung-Fürstenberg's
    armies: [tyw-imperial]
    units: [imperial-pikemen, imperial-musketeers, pike-and-shot, tercio, regiment, arquebus-regiment, mixed-company]
    field: red
    division: {kind: stripes, with: [white], count: 5}
    device: {kind: eagle, tincture: black}
    source: Pike & Shotte, p. 141, names the colonel. The design is conjectural.
    conjectural: true

  # Imperial and League horse and dragoons
  - id: piccolominis-horse
    name: Piccolomini's Horse
    armies: [tyw-imperial]
    units: [harquebusiers, reiters, mounted-arquebusiers]
    shape: cornet
    field: red
    device: {kind: crescent, tincture: gold, count: 5}
    fringe: [red, gold]
    source: Pike & Shotte, p. 135, names the regiment. The design is conjectural.
    conjectural: true
  - id: brueners-harquebusiers
    name: Bruener's Harquebusiers
    armies: [tyw-imperial]
    units: [harquebusiers, mounted-arquebusiers]
    shape: cornet
    field: green
    device: {kind: eagle, tincture: gold}
    fringe: [green, gold]
    source: Pike & Shotte, p. 135, names the regiment. The design is conjectural.
    conjectural: true
  - id: hagens-harquebusiers
    name: Hagen's Harquebusiers
    armies: [tyw-imperial]
    units: [harquebusiers, mounted-arquebusiers]
    shape: cornet
    field: blue
    device: {kind: cross-patee, tincture: gold}
    fringe: [blue, gold]
    source: Pike & Shotte, p. 135, names the regiment. The design is conjectural.
    conjectural: true
  - id: cronbergs-horse
    name: Cronberg's Horse
    armies: [tyw-imperial]
    units: [cuirassiers, harquebusiers]
    shape: cornet
    field: white
    device: {kind: crown, tincture: red}
    fringe: [red, white]
    source: Pike & Shotte, p. 141, names the colonel. The design is conjectural.
    conjectural: true
  - id: tillys-dragoons
    name: Tilly's Dragoons
    armies: [tyw-imperial]
    shape: guidon
    field: sky
    device: {kind: cross-patee, tincture: white}
    fringe: [sky, white]
    source: Pike & Shotte, p. 135, names the regiment. The design is conjectural.
    conjectural: true
