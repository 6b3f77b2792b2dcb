# yaml-language-server: $schema=../../../schemas/colours.schema.json
# English Civil War regiments. Unless a source says otherwise, the company system and the number of captains follow
# the usual English practice (Pike & Shotte, p. 152).
colours:
  # Royalist foot
  - id: kings-lifeguard
    name: King's Lifeguard
    armies: [ecw-royalist]
    units: [pikemen+kings-guard, pike-and-shot+kings-guard]
    field: red
    device: {kind: rose, tincture: gold}
    coat: red
    system: company
    captains: 5
    source: >-
      “Colors of the Royalist Foot”, tmg110.tripod.com, gives the captains' crowned roses and the red coats; “Dress”,
      worldhistory.biz, the red field. The layout is simplified, for the real cross filled the hoist, and the roses'
      tincture is conjectural.
    conjectural: true
  - id: hoptons-foot
    name: Lord Hopton's Foot
    armies: [ecw-royalist]
    field: red
    device: {kind: mullet, tincture: white}
    coat: blue
    system: company
    captains: 4
    source: Pike & Shotte, p. 180
  - id: apsleys-foot
    name: Sir Allen Apsley's Foot
    armies: [ecw-royalist]
    field: black
    division: {kind: gyronny, with: [white], count: 8}
    coat: red
    system: gyronny
    source: Pike & Shotte, p. 180; “Ensigns Stream”, minecreek.info, for the captains' segments
  - id: talbots-foot
    name: John Talbot's Foot
    armies: [ecw-royalist]
    field: white
    device: {kind: talbot, tincture: black}
    coat: yellow
    system: company
    source: Pike & Shotte, p. 180
  - id: cookes-foot
    name: Francis Cooke's Foot
    armies: [ecw-royalist]
    field: blue
    device: {kind: roundel, tincture: white}
    system: company
    source: Pike & Shotte, p. 180
  - id: gerards-foot
    name: Charles Gerard's Foot
    armies: [ecw-royalist]
    field: blue
    division: {kind: gyronny, with: [yellow], count: 8}
    system: gyronny
    source: >-
      “Dress”, worldhistory.biz, for the tinctures; “Ensigns Stream”, minecreek.info, for the segments
  - id: pennymans-foot
    name: Pennyman's Foot
    armies: [ecw-royalist]
    field: green
    stream: red
    system: piles
    source: >-
      “Sir William Pennyman's Regiment of Foot”, BCW Project regimental wiki
  - id: newcastles-foot
    name: Newcastle's Whitecoats
    armies: [ecw-royalist]
    field: red
    device: {kind: cross, tincture: white}
    coat: white
    system: company
    source: >-
      “Marquis of Newcastle's Regiment of Foot”, BCW Project regimental wiki. The coats are attested. Such flags were
      taken at Marston Moor, but that they were this regiment's is an inference.
    conjectural: true
  - id: ruperts-foot
    name: Prince Rupert's Bluecoats
    armies: [ecw-royalist]
    field: white
    division: {kind: gyronny, with: [black], count: 4}
    device: {kind: ring, tincture: black}
    canton: st-george
    coat: blue
    source: >-
      Pike & Shotte, p. 152, gives the name and says that the field was divided geometrically. The pattern, tinctures
      and device are conjectural.
    conjectural: true
  - id: northamptons-foot
    name: Northampton's Foot
    armies: [ecw-royalist]
    field: green
    device: {kind: lozenge, tincture: white}
    system: company
    source: Pike & Shotte, p. 153, names the regiment. The design is conjectural.
    conjectural: true
  - id: appleyards-foot
    name: Appleyard's Foot
    armies: [ecw-royalist]
    field: yellow
    device: {kind: billet, tincture: black}
    coat: yellow
    system: company
    source: Pike & Shotte, p. 180, gives the name and coat. The design is conjectural.
    conjectural: true

  # Royalist horse and dragoons
  - id: kings-lifeguard-horse
    name: King's Lifeguard of Horse
    armies: [ecw-royalist]
    units: [lifeguard-cuirassiers]
    most_units: 1
    shape: cornet
    field: red
    device: {kind: cipher, tincture: gold}
    coat: red
    source: Pike & Shotte, p. 181
  - id: queens-lifeguard-horse
    name: Queen's Lifeguard of Horse
    armies: [ecw-royalist]
    units: [lifeguard-cuirassiers]
    most_units: 0
    shape: cornet
    field: blue
    device: {kind: fleur-de-lys, tincture: gold, count: 3}
    fringe: [blue, gold]
    source: Pike & Shotte, p. 152, names the regiment. The design is conjectural.
    conjectural: true
  - id: ruperts-horse
    name: Prince Rupert's Horse
    armies: [ecw-royalist]
    shape: cornet
    field: black
    device: {kind: lion, tincture: gold}
    fringe: [black, gold]
    source: Pike & Shotte, p. 167, names the regiment. The design is conjectural.
    conjectural: true
  - id: clevelands-horse
    name: Cleveland's Horse
    armies: [ecw-royalist]
    shape: cornet
    field: crimson
    device: {kind: crown, tincture: gold}
    fringe: [crimson, white]
    source: Pike & Shotte, p. 180, names the regiment. The design is conjectural.
    conjectural: true
  - id: wilmots-horse
    name: Lord Wilmot's Horse
    armies: [ecw-royalist]
    shape: cornet
    field: white
    device: {kind: eagle, tincture: black}
    fringe: [black, white]
    source: Pike & Shotte, p. 180, names the regiment. The design is conjectural.
    conjectural: true
  - id: northamptons-horse
    name: Northampton's Horse
    armies: [ecw-royalist]
    shape: cornet
    field: green
    device: {kind: lozenge, tincture: gold}
    fringe: [green, gold]
    source: Pike & Shotte, at Cropredy Bridge, names the regiment. The design is conjectural.
    conjectural: true
  - id: gerards-horse
    name: Gerard's Horse
    armies: [ecw-royalist]
    shape: cornet
    field: blue
    division: {kind: per-bend, with: [yellow]}
    fringe: [blue, yellow]
    source: Pike & Shotte, p. 152, names the regiment. The design is conjectural.
    conjectural: true
  - id: washingtons-dragoons
    name: Washington's Dragoons
    armies: [ecw-royalist]
    shape: guidon
    field: red
    canton: st-george
    device: {kind: mullet, tincture: white, count: 3}
    fringe: [red, white]
    source: Pike & Shotte, p. 152, names the regiment. The design is conjectural.
    conjectural: true

  # Parliament's foot
  - id: essexs-foot
    name: Earl of Essex's Foot
    armies: [ecw-parliament]
    field: orange
    device: {kind: mullet, tincture: white}
    coat: tawny
    system: company
    source: >-
      “Earl of Essex's Regiment of Foot”, BCW Project regimental wiki; the flags of 1644 and the coats of 1642
  - id: brookes-foot
    name: Lord Brooke's Foot
    armies: [ecw-parliament]
    field: purple
    device: {kind: mullet, tincture: white}
    coat: purple
    system: company
    captains: 7
    source: >-
      “Lord Brooke's (Edgehill) Regiment of Foot”, BCW Project regimental wiki, gives the field, stars and coat. The
      stars' tincture is conjectural.
    conjectural: true
  - id: saye-and-seles-foot
    name: Lord Saye and Sele's Foot
    armies: [ecw-parliament]
    field: blue
    device: {kind: lion, tincture: gold}
    system: company
    source: >-
      “Dress”, worldhistory.biz
  - id: haselrigges-foot
    name: Haselrigge's Foot
    armies: [ecw-parliament]
    field: blue
    device: {kind: mullet, tincture: white}
    coat: blue
    system: company
    source: >-
      Pike & Shotte, p. 178, gives the coat, and offers this design only as a possible alternative to a yellow field.
    conjectural: true
  - id: weldons-foot
    name: Weldon's Kentish Foot
    armies: [ecw-parliament]
    field: red
    device: {kind: billet, tincture: white}
    coat: red
    system: company
    source: Pike & Shotte, p. 179, gives the field and coat. The device is conjectural.
    conjectural: true
  - id: london-white
    name: London White Regiment
    armies: [ecw-parliament]
    field: white
    device: {kind: lozenge, tincture: red}
    system: company-no-stream
    captains: 4
    source: >-
      “Ensigns Stream”, minecreek.info
  - id: london-yellow
    name: London Yellow Regiment
    armies: [ecw-parliament]
    field: yellow
    device: {kind: mullet, tincture: black}
    system: company-no-stream
    captains: 4
    source: >-
      “London Trained Bands”, Flags of the World
  - id: london-blue
    name: London Blue Regiment
    armies: [ecw-parliament]
    field: blue
    device: {kind: roundel, tincture: white}
    system: company-no-stream
    captains: 4
    source: >-
      “Colours of the Blew Regiment”, blews-ltb.co.uk
  - id: london-green-auxiliaries
    name: London Green Auxiliaries
    armies: [ecw-parliament]
    field: green
    stream: yellow
    system: piles
    source: >-
      “Green Auxiliary Regiment of Foot”, BCW Project regimental wiki
  - id: london-orange-auxiliaries
    name: London Orange Auxiliaries
    armies: [ecw-parliament]
    field: orange
    device: {kind: roundel, tincture: white}
    system: company
    source: >-
      “Ensigns Stream”, minecreek.info
  - id: tower-hamlets
    name: Tower Hamlets Trained Band
    armies: [ecw-parliament]
    field: red
    device: {kind: wreath, tincture: silver}
    motto: Jehova Providebit
    motto_tincture: silver
    source: >-
      Pike & Shotte, p. 178; “Ensigns Stream”, minecreek.info, for the motto. The discs that told the companies apart
      are left out.

  # New Model foot
  - id: fairfaxs-foot
    name: Sir Thomas Fairfax's Foot
    armies: [ecw-new-model]
    field: blue
    device: {kind: lozenge, tincture: white}
    coat: red
    system: company
    source: >-
      Pike & Shotte, p. 152, names the regiment; its New Model list gives red coats. The design is conjectural.
    conjectural: true
  - id: skippons-foot
    name: Skippon's Foot
    armies: [ecw-new-model, ecw-parliament]
    field: green
    device: {kind: mullet, tincture: yellow}
    coat: red
    system: company
    captains: 5
    source: >-
      Pike & Shotte, p. 152, names the regiment; its New Model list gives red coats. The design is conjectural.
    conjectural: true
  - id: charles-fairfaxs-foot
    name: Charles Fairfax's Foot
    armies: [ecw-new-model]
    field: blue
    device: {kind: mullet, tincture: white}
    coat: red
    system: company
    source: >-
      “Colonel Charles Fairfax's Regiment of Foot”, BCW Project regimental wiki, gives the field and stars, and
      queries the coat. The stars' tincture is conjectural.
    conjectural: true
  - id: lloyds-foot
    name: Walter Lloyd's Foot
    armies: [ecw-new-model]
    field: blue
    device: {kind: wreath, tincture: gold}
    coat: red
    system: company
    source: >-
      “Colonel Walter Lloyd's Regiment of Foot”, BCW Project regimental wiki, gives the coat, and the field and
      wreaths only with a query.
    conjectural: true
  - id: moncks-foot
    name: George Monck's Foot
    armies: [ecw-new-model]
    field: green
    device: {kind: roundel, tincture: white}
    coat: red
    system: company
    source: >-
      “Colonel Walter Lloyd's Regiment of Foot”, BCW Project regimental wiki, names the regiment, formed in 1650. The
      design is conjectural.
    conjectural: true
  - id: hardress-wallers-foot
    name: Sir Hardress Waller's Foot
    armies: [ecw-new-model, ecw-parliament]
    field: black
    device: {kind: billet, tincture: yellow}
    system: company
    source: Pike & Shotte, p. 178, names the regiment in 1644. The design is conjectural.
    conjectural: true

  # Parliament's and New Model horse and dragoons
  - id: essexs-lifeguard
    name: Essex's Lifeguard
    armies: [ecw-parliament]
    units: [cuirassiers+lifeguard]
    most_units: 1
    shape: cornet
    field: orange
    motto: Virtutis Comes Invidia
    source: >-
      “Earl of Essex's Lifeguard Troop of Horse”, BCW Project regimental wiki
  - id: wallers-lifeguard
    name: Waller's Lifeguard
    armies: [ecw-parliament]
    units: [cuirassiers]
    most_units: 0
    shape: cornet
    field: yellow
    fringe: [yellow, black]
    source: Pike & Shotte, p. 178, gives the field with a query. The fringe is conjectural.
    conjectural: true
  - id: brookes-troop
    name: Lord Brooke's Troop
    armies: [ecw-parliament]
    most_units: 1
    shape: cornet
    field: yellow
    device: {kind: wreath, tincture: green}
    source: >-
      “Earl of Essex's Regiment of Horse”, BCW Project regimental wiki. Its long motto is left out.
  - id: gunters-troop
    name: Major Gunter's Troop
    armies: [ecw-parliament]
    most_units: 1
    shape: cornet
    field: orange
    device: {kind: sword, tincture: silver}
    motto: Cave Adsum
    fringe: [white, black]
    source: >-
      “Earl of Essex's Regiment of Horse”, BCW Project regimental wiki. A sword stands for the armed hand that reached
      from a cloud.
  - id: haselrigges-horse
    name: Haselrigge's Horse
    armies: [ecw-parliament]
    units: [cuirassiers]
    shape: cornet
    field: green
    device: {kind: anchor, tincture: gold}
    fringe: [green, white]
    source: Pike & Shotte, p. 178, names the regiment. The design is conjectural.
    conjectural: true
  - id: balfours-cuirassiers
    name: Balfour's Cuirassiers
    armies: [ecw-parliament]
    units: [cuirassiers]
    shape: cornet
    field: black
    device: {kind: mullet, tincture: silver}
    fringe: [black, white]
    source: Pike & Shotte, p. 152, names the regiment. The design is conjectural.
    conjectural: true
  - id: vandruskes-horse
    name: Vandruske's Horse
    armies: [ecw-parliament]
    shape: cornet
    field: blue
    device: {kind: wreath, tincture: silver}
    fringe: [blue, white]
    source: Pike & Shotte, at Cropredy Bridge, names the regiment. The design is conjectural.
    conjectural: true
  - id: thompsons-horse
    name: Thompson's Horse
    armies: [ecw-parliament]
    shape: cornet
    field: crimson
    device: {kind: book, tincture: white}
    fringe: [crimson, white]
    source: Pike & Shotte, at Cropredy Bridge, names the regiment. The design is conjectural.
    conjectural: true
  - id: iretons-horse
    name: Ireton's Horse
    armies: [ecw-new-model, ecw-parliament]
    shape: cornet
    field: red
    device: {kind: sword, tincture: silver}
    fringe: [red, white]
    source: Pike & Shotte, p. 152, names Ireton's cornet. The design is conjectural.
    conjectural: true
  - id: graves-horse
    name: Richard Graves's Horse
    armies: [ecw-new-model]
    shape: cornet
    field: tawny
    device: {kind: book, tincture: white}
    fringe: [tawny, white]
    source: >-
      “Earl of Essex's Regiment of Horse”, BCW Project regimental wiki, gives this as its name in the New Model. The
      design is conjectural.
    conjectural: true
  - id: lukes-dragoons
    name: Sir Samuel Luke's Dragoons
    armies: [ecw-parliament]
    shape: guidon
    field: black
    device: {kind: book, tincture: white, count: 3}
    source: >-
      “Luke's Regiment of Dragoons Flag”, stronghold-nation.com, gives the field and books. The books' tincture is
      conjectural.
    conjectural: true
  - id: nortons-dragoons
    name: Norton's Dragoons
    armies: [ecw-parliament]
    shape: guidon
    field: yellow
    canton: st-george
    device: {kind: roundel, tincture: black, count: 2}
    fringe: [yellow, black]
    source: Pike & Shotte, p. 178, names the regiment. The design is conjectural.
    conjectural: true
