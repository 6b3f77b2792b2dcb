# yaml-language-server: $schema=../../../schemas/colours.schema.json
# Plain colours in each army's style, named by their look. They are Battalia's own designs, and claim no history.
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
  - id: black-with-white-discs
    name: Black with white discs
    armies: [ecw-royalist]
    units: [pikemen+cornish, pike-and-shot+cornish]
    field: black
    device: {kind: roundel, tincture: white}
    system: company
    generic: true
  - id: blue-with-white-billets
    name: Blue with white billets
    armies: [ecw-royalist]
    units: [pikemen+cornish, pike-and-shot+cornish]
    field: blue
    device: {kind: billet, tincture: white}
    system: company
    generic: true
  - id: white-with-black-trefoils
    name: White with black trefoils
    armies: [ecw-royalist]
    units: [pikemen+cornish, pike-and-shot+cornish]
    field: white
    device: {kind: trefoil, tincture: black}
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
  - id: red-and-yellow-stripes
    name: Red and yellow stripes
    armies: [tudor-english]
    field: red
    division: {kind: stripes, with: [yellow], count: 6}
    canton: st-george
    generic: true
  - id: blue-and-white-checks
    name: Blue and white checks
    armies: [tudor-english]
    field: blue
    division: {kind: chequy, with: [white], count: 6}
    canton: st-george
    generic: true
  - id: red-cross-on-green-stripes
    name: Red cross on green stripes
    armies: [tudor-english]
    field: white
    division: {kind: stripes, with: [green], count: 7}
    cross: {kind: plain, tincture: red}
    generic: true

  # Ensigns: Scotland and Ireland
  - id: blue-saltire
    name: Blue saltire
    armies: [ecw-covenanter, ecw-montrose, tudor-irish]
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
    armies: [ecw-covenanter, ecw-montrose, tudor-irish]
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
    armies: [tudor-irish, grand-alliance, italian-wars-imperialist]
    field: white
    device: {kind: lion, tincture: red}
    generic: true
  - id: sword-on-green
    name: Sword on green
    armies: [tudor-irish]
    field: green
    device: {kind: sword, tincture: silver}
    generic: true
  - id: red-cross-on-white
    name: Red cross on white
    armies: [tudor-irish, polish]
    field: white
    division: {kind: border, with: [red]}
    device: {kind: cross-patee, tincture: red}
    generic: true
  - id: black-boar
    name: Black boar
    armies: [tudor-irish]
    field: yellow
    device: {kind: boars-head, tincture: black}
    generic: true
  - id: gold-lion-on-red
    name: Gold lion on red
    armies: [tudor-irish, tudor-english, grand-alliance, italian-wars-imperialist]
    field: red
    device: {kind: lion, tincture: gold}
    generic: true
  - id: gold-crown-on-white
    name: Gold crown on white
    armies: [ecw-montrose]
    units: [irish-brigade-pikemen, irish-brigade-musketeers]
    field: white
    division: {kind: border, with: [red]}
    device: {kind: crown, tincture: gold}
    generic: true
  - id: gold-cross-on-blue
    name: Gold cross on blue
    armies: [ecw-montrose]
    units: [irish-brigade-pikemen, irish-brigade-musketeers]
    field: blue
    device: {kind: cross-patee, tincture: gold}
    generic: true
  - id: red-lion-in-a-green-border
    name: Red lion in a green border
    armies: [ecw-covenanter, ecw-montrose]
    units: [highlanders]
    field: white
    division: {kind: border, with: [green]}
    device: {kind: lion, tincture: red}
    generic: true
  - id: black-eagle-on-yellow
    name: Black eagle on yellow
    armies: [ecw-covenanter, ecw-montrose]
    units: [highlanders]
    field: yellow
    device: {kind: eagle, tincture: black}
    generic: true
  - id: thistle-on-green
    name: Thistle on green
    armies: [ecw-covenanter, ecw-montrose]
    units: [highlanders]
    field: green
    device: {kind: thistle, tincture: white}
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
    armies: [italian-wars-imperialist, tyw-imperial, tudor-irish]
    field: red
    division: {kind: chequy, with: [yellow], count: 6}
    generic: true
  - id: black-and-white-stripes
    name: Black and white stripes
    armies: [italian-wars-imperialist, italian-wars-french]
    units: [landsknecht-pikemen, landsknecht-arquebusiers, landsknechts]
    field: black
    division: {kind: stripes, with: [white], count: 7}
    generic: true
  - id: red-and-blue-stripes
    name: Red and blue stripes
    armies: [italian-wars-imperialist, italian-wars-french]
    units: [landsknecht-pikemen, landsknecht-arquebusiers, landsknechts]
    field: red
    division: {kind: stripes, with: [blue], count: 7}
    generic: true
  - id: black-and-yellow-checks
    name: Black and yellow checks
    armies: [italian-wars-imperialist, italian-wars-french]
    units: [landsknecht-pikemen, landsknecht-arquebusiers, landsknechts]
    field: black
    division: {kind: chequy, with: [yellow], count: 6}
    generic: true
  - id: green-and-yellow-stripes
    name: Green and yellow stripes
    armies: [italian-wars-imperialist, italian-wars-french]
    units: [landsknecht-pikemen, landsknecht-arquebusiers, landsknechts]
    field: green
    division: {kind: stripes, with: [yellow], count: 7}
    generic: true
  - id: burgundy-cross-on-checks
    name: Burgundy cross on checks
    armies: [italian-wars-imperialist, tyw-imperial]
    field: white
    division: {kind: chequy, with: [blue], count: 6}
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: burgundy-cross-on-yellow
    name: Burgundy cross on yellow
    armies: [italian-wars-imperialist, tyw-imperial]
    field: yellow
    cross: {kind: ragged, tincture: red}
    generic: true
  - id: black-and-yellow-halves
    name: Black and yellow halves
    armies: [tyw-swedish]
    units: [saxon-pikemen, saxon-musketeers, pike-and-shot]
    field: black
    division: {kind: per-fess, with: [yellow]}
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
  - id: gold-lion-on-orange
    name: Gold lion on orange
    armies: [grand-alliance]
    units: [foot-guards+dutch-guards]
    field: orange
    division: {kind: border, with: [blue]}
    device: {kind: lion, tincture: gold}
    generic: true
  - id: gold-crown-on-white-and-red
    name: Gold crown on white and red
    armies: [grand-alliance]
    units: [foot-guards]
    field: white
    cross: {kind: plain, tincture: red}
    device: {kind: crown, tincture: gold}
    generic: true
  - id: red-cross-on-green
    name: Red cross on green
    armies: [grand-alliance]
    field: green
    division: {kind: border, with: [white]}
    cross: {kind: plain, tincture: red}
    generic: true
  - id: orange-white-and-blue
    name: Orange, white and blue
    armies: [grand-alliance]
    field: orange
    division: {kind: stripes, with: [white, blue], count: 3}
    generic: true
  - id: eagle-in-red-flames
    name: Eagle in red flames
    armies: [rc-austrian]
    units: [plug-bayonet-foot, socket-bayonet-foot]
    field: white
    division: {kind: flames, with: [red]}
    device: {kind: eagle, tincture: black}
    generic: true
  - id: eagle-in-green-flames
    name: Eagle in green flames
    armies: [rc-austrian]
    units: [plug-bayonet-foot, socket-bayonet-foot]
    field: yellow
    division: {kind: flames, with: [green]}
    device: {kind: eagle, tincture: black}
    generic: true
  - id: eagle-in-blue-flames
    name: Eagle in blue flames
    armies: [rc-austrian]
    units: [plug-bayonet-foot, socket-bayonet-foot]
    field: white
    division: {kind: flames, with: [blue]}
    device: {kind: eagle, tincture: black}
    generic: true
  - id: eagle-in-black-flames
    name: Eagle in black flames
    armies: [rc-austrian]
    units: [plug-bayonet-foot, socket-bayonet-foot]
    field: yellow
    division: {kind: flames, with: [black]}
    device: {kind: eagle, tincture: black}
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
  - id: white-cross-on-blue-flames
    name: White cross on blue flames
    armies: [italian-wars-french]
    units: [swiss-pikemen, swiss-arquebusiers]
    field: blue
    division: {kind: flames, with: [yellow]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-black-flames
    name: White cross on black flames
    armies: [italian-wars-french]
    units: [swiss-pikemen, swiss-arquebusiers]
    field: black
    division: {kind: flames, with: [red]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-green-flames
    name: White cross on green flames
    armies: [italian-wars-french]
    units: [swiss-pikemen, swiss-arquebusiers]
    field: green
    division: {kind: flames, with: [red]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-red-and-yellow
    name: White cross on red and yellow
    armies: [italian-wars-french, french-1690]
    field: red
    division: {kind: quarterly, with: [yellow]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-red-and-green
    name: White cross on red and green
    armies: [italian-wars-french, french-1690]
    field: red
    division: {kind: quarterly, with: [green]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-blue-and-red
    name: White cross on blue and red
    armies: [italian-wars-french, french-1690]
    field: blue
    division: {kind: quarterly, with: [red]}
    cross: {kind: plain, tincture: white}
    generic: true
  - id: white-cross-on-black
    name: White cross on black
    armies: [italian-wars-french, french-1690]
    field: black
    cross: {kind: plain, tincture: white}
    generic: true
  - id: gold-lilies
    name: Gold lilies
    armies: [french-1690]
    units: [foot-guards]
    field: blue
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    generic: true
  - id: gold-lilies-on-white
    name: Gold lilies on white
    armies: [french-1690]
    units: [foot-guards]
    field: white
    division: {kind: border, with: [blue]}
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
    armies: [polish, italian-wars-imperialist, grand-alliance]
    field: red
    division: {kind: stripes, with: [white], count: 3}
    generic: true
  - id: red-cross-on-yellow
    name: Red cross on yellow
    armies: [polish, tudor-irish, tudor-english]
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
    name: Zulfiqar on red and yellow
    armies: [ottoman]
    units: [janissaries]
    field: red
    division: {kind: per-fess, with: [yellow]}
    device: {kind: zulfiqar, tincture: white}
    generic: true
  - id: zulfiqar-on-green
    name: Zulfiqar on green
    armies: [ottoman]
    units: [janissaries]
    field: green
    division: {kind: border, with: [red]}
    device: {kind: zulfiqar, tincture: gold}
    generic: true
  - id: zulfiqar-on-crimson
    name: Zulfiqar on crimson
    armies: [ottoman]
    units: [janissaries]
    field: crimson
    division: {kind: border, with: [gold]}
    device: {kind: zulfiqar, tincture: gold}
    generic: true
  - id: zulfiqar-on-white
    name: Zulfiqar on white
    armies: [ottoman]
    units: [janissaries]
    field: white
    division: {kind: border, with: [green]}
    device: {kind: zulfiqar, tincture: red}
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
    armies: [ecw-royalist, ecw-parliament, ecw-new-model, ecw-covenanter, ecw-montrose, tudor-irish, tyw-swedish, italian-wars-french, french-1690, grand-alliance, polish]
    shape: cornet
    field: blue
    device: {kind: mullet, tincture: gold}
    fringe: [blue, gold]
    generic: true
  - id: green-cornet
    name: Green cornet
    armies: [ecw-royalist, ecw-parliament, ecw-new-model, tudor-english, tudor-irish, tyw-swedish, grand-alliance, polish, italian-wars-imperialist]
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
  - id: open-book-cornet
    name: Open book cornet
    armies: [ecw-parliament, ecw-new-model]
    units: [ironsides]
    shape: cornet
    field: white
    device: {kind: book, tincture: black}
    fringe: [black, white]
    generic: true
  - id: silver-sword-cornet
    name: Silver sword cornet
    armies: [ecw-parliament, ecw-new-model]
    units: [ironsides]
    shape: cornet
    field: black
    device: {kind: sword, tincture: silver}
    fringe: [black, white]
    generic: true
  - id: laurel-cornet
    name: Laurel cornet
    armies: [ecw-parliament, ecw-new-model]
    units: [ironsides]
    shape: cornet
    field: crimson
    device: {kind: wreath, tincture: gold}
    fringe: [crimson, gold]
    generic: true
  - id: tudor-rose-cornet
    name: Tudor rose cornet
    armies: [tudor-english]
    shape: cornet
    field: white
    device: {kind: rose, tincture: red}
    fringe: [green, white]
    generic: true
  - id: yellow-cornet
    name: Yellow cornet
    armies: [ecw-royalist, ecw-parliament, ecw-new-model, ecw-montrose, tudor-english, tudor-irish, tyw-swedish, grand-alliance, polish, french-1690, italian-wars-french]
    shape: cornet
    field: yellow
    division: {kind: per-bend, with: [black]}
    fringe: [yellow, black]
    generic: true
  - id: gold-lion-cornet
    name: Gold lion cornet
    armies: [tyw-swedish]
    units: [finnish-cavalry]
    shape: cornet
    field: red
    device: {kind: lion, tincture: gold}
    fringe: [red, gold]
    generic: true
  - id: silver-rose-cornet
    name: Silver rose cornet
    armies: [tyw-swedish]
    units: [finnish-cavalry]
    shape: cornet
    field: blue
    device: {kind: rose, tincture: silver, count: 3}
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
  - id: white-burgundy-cornet
    name: White Burgundy cornet
    armies: [italian-wars-imperialist, tyw-imperial]
    shape: cornet
    field: white
    cross: {kind: ragged, tincture: red}
    fringe: [red, white]
    generic: true
  - id: red-and-white-cornet
    name: Red and white cornet
    armies: [italian-wars-imperialist, tyw-imperial, polish]
    shape: cornet
    field: red
    division: {kind: stripes, with: [white], count: 3}
    fringe: [red, white]
    generic: true
  - id: crowned-cornet
    name: Crowned cornet
    armies: [tyw-imperial]
    units: [cuirassiers+lifeguard]
    most_units: 1
    shape: cornet
    field: crimson
    device: {kind: crown, tincture: gold}
    fringe: [gold]
    generic: true
  - id: chequered-cornet
    name: Chequered cornet
    armies: [tyw-imperial]
    units: [croats]
    shape: cornet
    field: red
    division: {kind: chequy, with: [white], count: 4}
    generic: true
  - id: eagle-on-red-cornet
    name: Eagle on red cornet
    armies: [rc-austrian]
    units: [cuirassiers, trotters]
    shape: cornet
    field: red
    device: {kind: eagle, tincture: gold}
    fringe: [red, gold]
    generic: true
  - id: eagle-on-white-cornet
    name: Eagle on white cornet
    armies: [rc-austrian]
    units: [cuirassiers, trotters]
    shape: cornet
    field: white
    device: {kind: eagle, tincture: black}
    fringe: [white, black]
    generic: true
  - id: eagle-on-green-cornet
    name: Eagle on green cornet
    armies: [rc-austrian]
    units: [cuirassiers, trotters]
    shape: cornet
    field: green
    device: {kind: eagle, tincture: gold}
    fringe: [green, gold]
    generic: true
  - id: eagle-on-blue-cornet
    name: Eagle on blue cornet
    armies: [rc-austrian]
    units: [cuirassiers, trotters]
    shape: cornet
    field: blue
    device: {kind: eagle, tincture: silver}
    fringe: [blue, silver]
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
    armies: [italian-wars-french, french-1690, polish, tyw-swedish]
    shape: cornet
    field: crimson
    cross: {kind: plain, tincture: white}
    fringe: [crimson, gold]
    generic: true
  - id: blue-lily-cornet
    name: Blue lily cornet
    armies: [italian-wars-french, french-1690]
    shape: cornet
    field: blue
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    fringe: [blue, gold]
    generic: true
  - id: red-and-yellow-cornet
    name: Red and yellow cornet
    armies: [italian-wars-french, french-1690, tyw-swedish]
    shape: cornet
    field: red
    division: {kind: per-fess, with: [yellow]}
    fringe: [red, yellow]
    generic: true
  - id: red-cross-cornet
    name: Red cross cornet
    armies: [italian-wars-french]
    units: [english-cavalry]
    shape: cornet
    field: white
    division: {kind: border, with: [green]}
    cross: {kind: plain, tincture: red}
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
  - id: blue-sun-cornet
    name: Blue sun cornet
    armies: [french-1690]
    units: [maison-du-roi-cavalry]
    shape: cornet
    field: blue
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
  - id: blue-knights-cross-cornet
    name: Blue knight's cross cornet
    armies: [polish]
    units: [winged-hussars]
    shape: cornet
    field: blue
    division: {kind: per-fess, with: [yellow]}
    device: {kind: knights-cross, tincture: white}
    generic: true
  - id: black-knights-cross-cornet
    name: Black knight's cross cornet
    armies: [polish]
    units: [winged-hussars]
    shape: cornet
    field: black
    division: {kind: per-fess, with: [yellow]}
    device: {kind: knights-cross, tincture: red}
    generic: true
  - id: cross-and-border-cornet
    name: Cross and border cornet
    armies: [polish]
    shape: cornet
    field: white
    division: {kind: border, with: [red]}
    device: {kind: cross-patee, tincture: red}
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
  - id: white-crescent-cornet
    name: White crescent cornet
    armies: [ottoman]
    shape: cornet
    field: white
    division: {kind: border, with: [green]}
    device: {kind: crescent, tincture: green}
    generic: true
  - id: three-crescents-cornet
    name: Three crescents cornet
    armies: [ottoman]
    shape: cornet
    field: crimson
    device: {kind: crescent, tincture: white, count: 3}
    generic: true
  - id: striped-crescent-cornet
    name: Striped crescent cornet
    armies: [ottoman]
    shape: cornet
    field: green
    division: {kind: per-fess, with: [red]}
    device: {kind: crescent, tincture: gold}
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
  - id: eagle-guidon
    name: Eagle guidon
    armies: [rc-austrian]
    units: [dragoons]
    shape: guidon
    field: yellow
    device: {kind: eagle, tincture: black}
    fringe: [black, yellow]
    generic: true
