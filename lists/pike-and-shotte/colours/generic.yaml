# yaml-language-server: $schema=../../../schemas/colours.schema.json
# Plain colours in each army's style, named by their look. They claim no history.
colours:
  # Ensigns: England
  - id: red-with-white-discs
    name: Red with white discs
    armies: [ecw-royalist, ecw-parliament, ecw-new-model]
    field: red
    device: {kind: roundel, tincture: white}
    system: company
    generic: true
  - id: blue-with-gold-lozenges
    name: Blue with gold lozenges
    armies: [ecw-royalist, ecw-parliament, ecw-new-model]
    field: blue
    device: {kind: lozenge, tincture: gold}
    system: company
    generic: true
  - id: green-with-white-crosses
    name: Green with white crosses
    armies: [ecw-royalist, ecw-parliament, ecw-new-model]
    field: green
    device: {kind: cross, tincture: white}
    system: company
    generic: true
  - id: yellow-with-red-crescents
    name: Yellow with red crescents
    armies: [ecw-royalist, ecw-parliament, ecw-new-model]
    field: yellow
    device: {kind: crescent, tincture: red}
    system: company
    generic: true
  - id: st-georges-cross
    name: St George's cross
    armies: [tudor-english]
    field: white
    cross: {kind: plain, tincture: red}
    generic: true
  - id: green-and-white-stripes
    name: Green and white stripes
    armies: [tudor-english]
    field: green
    division: {kind: stripes, with: [white], count: 6}
    canton: st-george
    generic: true
  - id: rose-on-green-and-white
    name: Rose on green and white
    armies: [tudor-english]
    field: white
    division: {kind: per-pale, with: [green]}
    device: {kind: rose, tincture: red}
    generic: true
  - id: red-cross-on-stripes
    name: Red cross on stripes
    armies: [tudor-english]
    field: yellow
    division: {kind: stripes, with: [blue], count: 7}
    cross: {kind: plain, tincture: red}
    generic: true

  # Ensigns: Scotland and Ireland
  - id: blue-saltire
    name: Blue saltire
    armies: [ecw-covenanter, ecw-montrose]
    field: white
    cross: {kind: saltire, tincture: blue}
    system: scots
    generic: true
  - id: yellow-saltire-on-red
    name: Yellow saltire on red
    armies: [ecw-covenanter, ecw-montrose]
    field: red
    cross: {kind: saltire, tincture: yellow}
    system: scots
    generic: true
  - id: yellow-saltire-on-black
    name: Yellow saltire on black
    armies: [ecw-covenanter, ecw-montrose]
    field: black
    cross: {kind: saltire, tincture: yellow}
    system: scots
    generic: true
  - id: red-saltire-on-yellow
    name: Red saltire on yellow
    armies: [ecw-covenanter, ecw-montrose, tudor-irish]
    field: yellow
    cross: {kind: saltire, tincture: red}
    generic: true
  - id: gold-harp
    name: Gold harp
    armies: [tudor-irish]
    field: blue
    device: {kind: harp, tincture: gold}
    generic: true
  - id: red-lion
    name: Red lion
    armies: [tudor-irish, grand-alliance]
    field: white
    device: {kind: lion, tincture: red}
    generic: true
  - id: sword-on-green
    name: Sword on green
    armies: [tudor-irish]
    field: green
    device: {kind: sword, tincture: silver}
    generic: true

  # Ensigns: the Empire, Sweden and the Alliance
  - id: burgundy-cross
    name: Burgundy cross
    armies: [italian-wars-imperialist, tyw-imperial, grand-alliance]
    field: white
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-on-stripes
    name: Burgundy cross on stripes
    armies: [italian-wars-imperialist, tyw-imperial]
    field: yellow
    division: {kind: stripes, with: [white], count: 7}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: black-eagle
    name: Black eagle
    armies: [italian-wars-imperialist, tyw-imperial, grand-alliance]
    field: gold
    division: {kind: border, with: [red]}
    device: {kind: eagle, tincture: black}
    generic: true
  - id: red-and-yellow-checks
    name: Red and yellow checks
    armies: [italian-wars-imperialist, tyw-imperial]
    field: red
    division: {kind: chequy, with: [yellow], count: 6}
    generic: true
  - id: black-and-white-stripes
    name: Black and white stripes
    armies: [italian-wars-imperialist, italian-wars-french]
    units: [landsknecht-pikemen, landsknecht-arquebusiers]
    field: black
    division: {kind: stripes, with: [white], count: 7}
    generic: true
  - id: yellow-cross-on-blue
    name: Yellow cross on blue
    armies: [tyw-swedish]
    field: blue
    cross: {kind: nordic, tincture: yellow}
    generic: true
  - id: blue-cross-on-yellow
    name: Blue cross on yellow
    armies: [tyw-swedish]
    field: yellow
    cross: {kind: nordic, tincture: blue}
    generic: true
  - id: three-crowns
    name: Three crowns
    armies: [tyw-swedish]
    field: white
    division: {kind: border, with: [blue]}
    device: {kind: three-crowns, tincture: gold}
    generic: true
  - id: wreath-on-orange
    name: Wreath on orange
    armies: [tyw-swedish, grand-alliance]
    field: orange
    device: {kind: wreath, tincture: white}
    generic: true
  - id: gold-crown-on-crimson
    name: Gold crown on crimson
    armies: [grand-alliance]
    units: [foot-guards]
    field: crimson
    device: {kind: crown, tincture: gold}
    generic: true

  # Ensigns: France and the Swiss
  - id: white-cross-on-red
    name: White cross on red
    armies: [italian-wars-french, french-1690]
    field: red
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-blue
    name: White cross on blue
    armies: [italian-wars-french, french-1690]
    field: blue
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-green-and-purple
    name: White cross on green and purple
    armies: [italian-wars-french, french-1690]
    field: green
    division: {kind: quarterly, with: [purple]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-black-and-yellow
    name: White cross on black and yellow
    armies: [italian-wars-french, french-1690]
    field: black
    division: {kind: quarterly, with: [yellow]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-flames
    name: White cross on flames
    armies: [italian-wars-french]
    units: [swiss-pikemen, swiss-arquebusiers]
    field: red
    division: {kind: flames, with: [yellow]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: gold-lilies
    name: Gold lilies
    armies: [french-1690]
    units: [foot-guards]
    field: blue
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    generic: true

  # Ensigns: Poland and the Ottomans
  - id: white-eagle
    name: White eagle
    armies: [polish]
    field: red
    device: {kind: eagle, tincture: white}
    generic: true
  - id: knights-cross-on-blue
    name: Knight's cross on blue
    armies: [polish]
    field: blue
    device: {kind: knights-cross, tincture: white}
    generic: true
  - id: red-and-white-stripes
    name: Red and white stripes
    armies: [polish]
    field: red
    division: {kind: stripes, with: [white], count: 3}
    generic: true
  - id: red-cross-on-yellow
    name: Red cross on yellow
    armies: [polish]
    field: yellow
    division: {kind: border, with: [red]}
    device: {kind: cross-patee, tincture: red}
    generic: true
  - id: crescent-on-red
    name: Crescent on red
    armies: [ottoman]
    field: red
    device: {kind: crescent, tincture: white}
    generic: true
  - id: three-crescents
    name: Three crescents
    armies: [ottoman]
    field: green
    device: {kind: crescent, tincture: gold, count: 3}
    generic: true
  - id: red-crescent
    name: Red crescent
    armies: [ottoman]
    field: white
    division: {kind: border, with: [red]}
    device: {kind: crescent, tincture: red}
    generic: true
  - id: crescent-on-black
    name: Crescent on black
    armies: [ottoman]
    field: black
    division: {kind: border, with: [yellow]}
    device: {kind: crescent, tincture: yellow}
    generic: true
  - id: sword-on-red-and-yellow
    name: Sword on red and yellow
    armies: [ottoman]
    units: [janissaries]
    field: red
    division: {kind: per-fess, with: [yellow]}
    device: {kind: sword, tincture: white}
    generic: true

  # Cornets
  - id: red-cornet
    name: Red cornet
    armies: [ecw-royalist, ecw-parliament, ecw-new-model, ecw-covenanter, ecw-montrose, tudor-english, tudor-irish, tyw-swedish, italian-wars-imperialist, tyw-imperial, polish, grand-alliance]
    shape: cornet
    field: red
    fringe: [red, white]
    generic: true
  - id: blue-cornet
    name: Blue cornet
    armies: [ecw-royalist, ecw-parliament, ecw-new-model, ecw-covenanter, ecw-montrose, tudor-irish, tyw-swedish, italian-wars-french, french-1690, grand-alliance]
    shape: cornet
    field: blue
    device: {kind: mullet, tincture: gold}
    fringe: [blue, gold]
    generic: true
  - id: green-cornet
    name: Green cornet
    armies: [ecw-royalist, ecw-parliament, ecw-new-model, tudor-english, tudor-irish, tyw-swedish, grand-alliance]
    shape: cornet
    field: green
    division: {kind: per-fess, with: [white]}
    fringe: [green, white]
    generic: true
  - id: st-george-cornet
    name: St George cornet
    armies: [tudor-english, ecw-new-model]
    shape: cornet
    field: white
    cross: {kind: plain, tincture: red}
    fringe: [red, white]
    generic: true
  - id: saltire-cornet
    name: Saltire cornet
    armies: [ecw-covenanter, ecw-montrose]
    shape: cornet
    field: blue
    cross: {kind: saltire, tincture: white}
    fringe: [blue, white]
    generic: true
  - id: burgundy-cornet
    name: Burgundy cornet
    armies: [italian-wars-imperialist, tyw-imperial]
    shape: cornet
    field: yellow
    cross: {kind: ragged, tincture: red}
    fringe: [red, yellow]
    generic: true
  - id: eagle-cornet
    name: Eagle cornet
    armies: [italian-wars-imperialist, tyw-imperial, grand-alliance]
    shape: cornet
    field: yellow
    device: {kind: eagle, tincture: black}
    fringe: [black, yellow]
    generic: true
  - id: lily-cornet
    name: Lily cornet
    armies: [italian-wars-french, french-1690]
    shape: cornet
    field: white
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    fringe: [white, gold]
    generic: true
  - id: white-cross-cornet
    name: White cross cornet
    armies: [italian-wars-french, french-1690, polish]
    shape: cornet
    field: crimson
    cross: {kind: plain, tincture: white}
    fringe: [crimson, gold]
    generic: true
  - id: sun-cornet
    name: Sun cornet
    armies: [french-1690]
    units: [maison-du-roi-cavalry]
    shape: cornet
    field: red
    device: {kind: sun, tincture: gold}
    fringe: [gold]
    generic: true
  - id: white-eagle-cornet
    name: White eagle cornet
    armies: [polish]
    shape: cornet
    field: crimson
    device: {kind: eagle, tincture: white}
    fringe: [crimson, white]
    generic: true
  - id: knights-cross-cornet
    name: Knight's cross cornet
    armies: [polish]
    units: [winged-hussars]
    shape: cornet
    field: red
    division: {kind: per-fess, with: [white]}
    device: {kind: knights-cross, tincture: gold}
    generic: true
  - id: red-crescent-cornet
    name: Red crescent cornet
    armies: [ottoman]
    shape: cornet
    field: red
    device: {kind: crescent, tincture: gold}
    generic: true
  - id: green-crescent-cornet
    name: Green crescent cornet
    armies: [ottoman]
    shape: cornet
    field: green
    device: {kind: crescent, tincture: white}
    generic: true
  - id: yellow-crescent-cornet
    name: Yellow crescent cornet
    armies: [ottoman]
    shape: cornet
    field: yellow
    device: {kind: crescent, tincture: red}
    generic: true

  # Guidons
  - id: st-george-guidon
    name: St George guidon
    armies: [ecw-royalist, ecw-parliament, ecw-new-model, grand-alliance]
    shape: guidon
    field: blue
    canton: st-george
    fringe: [blue, white]
    generic: true
  - id: saltire-guidon
    name: Saltire guidon
    armies: [ecw-covenanter]
    shape: guidon
    field: blue
    cross: {kind: saltire, tincture: white}
    fringe: [blue, white]
    generic: true
  - id: red-guidon
    name: Red guidon
    armies: [tyw-imperial, polish, grand-alliance]
    shape: guidon
    field: red
    device: {kind: cross-patee, tincture: white}
    fringe: [red, white]
    generic: true
  - id: blue-guidon
    name: Blue guidon
    armies: [tyw-swedish, french-1690]
    shape: guidon
    field: blue
    device: {kind: crown, tincture: gold}
    fringe: [blue, gold]
    generic: true
