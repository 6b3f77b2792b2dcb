# yaml-language-server: $schema=../../../schemas/colours.schema.json
# More plain colours, for the lists whose armies have many regiments. They are Battalia's own designs, and claim no
# history. They are apart from generic.yaml because checking a force parses each file that holds one of its flags.
colours:
  # Ensigns
  - id: white-cross-on-plain-green
    name: White cross on plain green
    armies: [fast-french]
    field: green
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-plain-purple
    name: White cross on plain purple
    armies: [fast-french]
    field: purple
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-plain-orange
    name: White cross on plain orange
    armies: [fast-french]
    field: orange
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-blue-and-yellow
    name: White cross on blue and yellow
    armies: [fast-french]
    field: blue
    division: {kind: quarterly, with: [yellow]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-black-and-red
    name: White cross on black and red
    armies: [fast-french]
    field: black
    division: {kind: quarterly, with: [red]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-green-and-yellow
    name: White cross on green and yellow
    armies: [fast-french]
    field: green
    division: {kind: quarterly, with: [yellow]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-purple-and-yellow
    name: White cross on purple and yellow
    armies: [fast-french]
    field: purple
    division: {kind: quarterly, with: [yellow]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-blue-and-green
    name: White cross on blue and green
    armies: [fast-french]
    field: blue
    division: {kind: quarterly, with: [green]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-black-and-blue
    name: White cross on black and blue
    armies: [fast-french]
    field: black
    division: {kind: quarterly, with: [blue]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: burgundy-cross-on-white-and-green-bars
    name: Burgundy cross on white and green bars
    armies: [italian-wars-imperialist]
    field: white
    division: {kind: stripes, with: [green], count: 7}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-on-white-and-sky-bars
    name: Burgundy cross on white and sky bars
    armies: [italian-wars-imperialist]
    field: white
    division: {kind: stripes, with: [sky], count: 7}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-on-yellow-and-green-bars
    name: Burgundy cross on yellow and green bars
    armies: [fast-imperial, fast-spanish]
    field: yellow
    division: {kind: stripes, with: [green], count: 7}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-on-yellow-and-sky-bars
    name: Burgundy cross on yellow and sky bars
    armies: [fast-imperial, fast-spanish]
    field: yellow
    division: {kind: stripes, with: [sky], count: 7}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-on-white-and-green-checks
    name: Burgundy cross on white and green checks
    armies: [fast-imperial, fast-spanish]
    field: white
    division: {kind: chequy, with: [green], count: 6}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-on-white-and-yellow-checks
    name: Burgundy cross on white and yellow checks
    armies: [fast-imperial, fast-spanish]
    field: white
    division: {kind: chequy, with: [yellow], count: 6}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-on-yellow-and-sky-checks
    name: Burgundy cross on yellow and sky checks
    armies: [fast-imperial, fast-spanish]
    field: yellow
    division: {kind: chequy, with: [sky], count: 6}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-in-green-flames
    name: Burgundy cross in green flames
    armies: [fast-imperial, fast-spanish]
    field: white
    division: {kind: flames, with: [green]}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-in-blue-flames
    name: Burgundy cross in blue flames
    armies: [fast-imperial, fast-spanish]
    field: white
    division: {kind: flames, with: [blue]}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-in-black-flames
    name: Burgundy cross in black flames
    armies: [fast-imperial, fast-spanish]
    field: white
    division: {kind: flames, with: [black]}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: blue-and-white-pales
    name: Blue and white pales
    armies: [fast-imperial, fast-spanish]
    field: blue
    division: {kind: pales, with: [white], count: 5}
    generic: true
  - id: green-and-red-pales
    name: Green and red pales
    armies: [fast-imperial, fast-spanish]
    field: green
    division: {kind: pales, with: [red], count: 5}
    generic: true
  - id: black-and-yellow-pales
    name: Black and yellow pales
    armies: [fast-imperial, fast-spanish]
    field: black
    division: {kind: pales, with: [yellow], count: 5}
    generic: true
  - id: blue-and-yellow-pales
    name: Blue and yellow pales
    armies: [fast-imperial, fast-spanish]
    field: blue
    division: {kind: pales, with: [yellow], count: 5}
    generic: true
  - id: st-george-on-red-and-white-bars
    name: St George on red and white bars
    armies: [tudor-english]
    field: red
    division: {kind: stripes, with: [white], count: 6}
    canton: st-george
    generic: true
  - id: st-george-on-black-and-yellow-bars
    name: St George on black and yellow bars
    armies: [tudor-english]
    field: black
    division: {kind: stripes, with: [yellow], count: 6}
    canton: st-george
    generic: true
  - id: st-george-on-blue-and-yellow-bars
    name: St George on blue and yellow bars
    armies: [tudor-english]
    field: blue
    division: {kind: stripes, with: [yellow], count: 6}
    canton: st-george
    generic: true

  # Cornets
  - id: lilies-on-red-cornet
    name: Lilies on red cornet
    armies: [fast-french]
    field: red
    shape: cornet
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    fringe: [red, gold]
    generic: true
  - id: lilies-on-green-cornet
    name: Lilies on green cornet
    armies: [fast-french]
    field: green
    shape: cornet
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    fringe: [green, gold]
    generic: true
  - id: lilies-on-black-cornet
    name: Lilies on black cornet
    armies: [fast-french]
    field: black
    shape: cornet
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    fringe: [black, gold]
    generic: true
  - id: white-cross-on-blue-cornet
    name: White cross on blue cornet
    armies: [fast-french]
    field: blue
    shape: cornet
    cross: {kind: plain, tincture: white}
    fringe: [blue, white]
    generic: true
  - id: white-cross-on-green-cornet
    name: White cross on green cornet
    armies: [fast-french]
    field: green
    shape: cornet
    cross: {kind: plain, tincture: white}
    fringe: [green, white]
    generic: true
  - id: white-cross-on-black-cornet
    name: White cross on black cornet
    armies: [fast-french]
    field: black
    shape: cornet
    cross: {kind: plain, tincture: white}
    fringe: [black, white]
    generic: true
  - id: gold-eagle-on-crimson-cornet
    name: Gold eagle on crimson cornet
    armies: [fast-imperial, fast-spanish, notes-imperial, grand-alliance]
    field: crimson
    shape: cornet
    device: {kind: eagle, tincture: gold}
    fringe: [crimson, gold]
    generic: true
  - id: gold-eagle-on-black-cornet
    name: Gold eagle on black cornet
    armies: [fast-imperial, fast-spanish, notes-imperial]
    field: black
    shape: cornet
    device: {kind: eagle, tincture: gold}
    fringe: [black, gold]
    generic: true
  - id: gold-eagle-on-purple-cornet
    name: Gold eagle on purple cornet
    armies: [fast-imperial, fast-spanish]
    field: purple
    shape: cornet
    device: {kind: eagle, tincture: gold}
    fringe: [purple, gold]
    generic: true
  - id: blue-burgundy-cornet
    name: Blue Burgundy cornet
    armies: [fast-imperial, fast-spanish]
    field: blue
    shape: cornet
    cross: {kind: ragged, tincture: gold}
    fringe: [blue, gold]
    generic: true
  - id: green-burgundy-cornet
    name: Green Burgundy cornet
    armies: [fast-imperial, fast-spanish]
    field: green
    shape: cornet
    cross: {kind: ragged, tincture: gold}
    fringe: [green, gold]
    generic: true
  - id: black-burgundy-cornet
    name: Black Burgundy cornet
    armies: [fast-imperial, fast-spanish, notes-imperial]
    field: black
    shape: cornet
    cross: {kind: ragged, tincture: gold}
    fringe: [black, gold]
    generic: true

  # Guidons
  - id: lilies-on-red-guidon
    name: Lilies on red guidon
    armies: [french-1690]
    field: red
    shape: guidon
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    fringe: [red, gold]
    generic: true
  - id: lilies-on-green-guidon
    name: Lilies on green guidon
    armies: [french-1690]
    field: green
    shape: guidon
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    fringe: [green, gold]
    generic: true
