# Cropredy Bridge, 1644: Pike & Shotte, pp. 178-179.
# Not held here: the army moves first, crossing in column, Balfour and Grey at Slat Mill and the rest at the bridge.
# John Middleton (rating 8) commands the five at the bridge, and Andrew Potley (rating 7) is a general over Baines. The
# horse keeps the list's Caracole, which these pages do not give it.
# Readings: a light gun stands for the wooden blinder, whose own rules are on p. 177. The artillery guard is one unit
# of Commanded Shotte with firelocks. Waller is the persona, whose rating is the same, though these pages do not repeat
# his rule. A unit drawn from several regiments has the colours of the first of them that is bundled.
name: Waller's Army at Cropredy Bridge
army: ecw-parliament
scenario: true
general: {persona: william-waller}
battalias:
  - name: Balfour's Horse
    commander: {name: Sir William Balfour, rating: 7}
    units:
      - unit: cuirassiers
        name: Balfour's & Waller's Lifeguards
        options: [elite, marauders, brave, stubborn, superbly-drilled, tough-fighters]
        colours: wallers-lifeguard
      - unit: cavalry
        count: 2
        name: Sir William Waller's Horse
        options: [marauders, brave, stubborn, superbly-drilled, tough-fighters]
      - unit: cavalry
        name: Purefoy's & Barker's
        options: [marauders, brave]
      - unit: dragoons
        name: Richard Norton's Dragoons
        colours: nortons-dragoons
  - name: Grey's Foot
    commander: {name: James Grey, rating: 7}
    units:
      - unit: musketeers
        name: John Barker's Foot
        options: [first-fire]
      - unit: musketeers
        name: Godfrey Bosseville's Foot
        options: [first-fire, untested]
      - unit: pikemen
        name: Hardress Waller's, Bosseville's & Popham's
        colours: hardress-wallers-foot
      - unit: musketeers
        name: Alexander Popham's Foot
        options: [first-fire, brave, stubborn, superbly-drilled, tough-fighters]
      - unit: musketeers
        name: Sir Hardress Waller's Foot
        options: [first-fire, brave]
        colours: hardress-wallers-foot
      - 3 x commanded-shotte + large
  - name: Butler's Horse
    commander: {name: John Butler, rating: 7}
    units:
      - unit: cavalry
        count: 2
        name: Sir Arthur Haselrigge's Horse
        options: [marauders, brave, stubborn, superbly-drilled, tough-fighters]
        colours: haselrigges-horse
      - unit: cavalry
        name: Edward Cooke's Horse
        options: [marauders, brave]
  - name: Vandruske's Horse
    commander: {name: Jonas Vandruske, rating: 7}
    units:
      - unit: cavalry
        count: 2
        name: Jonas Vandruske's Horse
        options: [marauders, brave]
      - unit: cavalry
        count: 2
        name: George Thompson's Horse
        options: [marauders, brave, stubborn, superbly-drilled, tough-fighters]
      - unit: cavalry
        name: The Kentish Horse
        options: [marauders, brave]
  - name: Baines' Foot
    commander: {name: Jeremy Baines, rating: 7}
    units:
      - unit: musketeers
        name: Waller's & Jones'
        options: [first-fire, brave, stubborn, superbly-drilled, tough-fighters]
      - unit: pikemen
        name: Waller's, Jones', Potley's & Holborne's
        options: [brave]
      - unit: musketeers
        name: Potley's & Holborne's
        options: [first-fire, brave, stubborn, superbly-drilled, tough-fighters]
  - name: Artillery and Guard
    commander: {name: James Wemyss, rating: 7}
    units:
      - 2 x light-gun
      - {unit: light-gun, name: Wooden Blinder}
      - 2 x medium-gun
      - unit: commanded-shotte
        name: Waller's, Wemyss' & Livesey's
        options: [firelocks]
  - name: City of London and Reserve
    commander: {name: Sir James Harrington, rating: 7}
    units:
      - unit: musketeers
        name: Tower Hamlets Trained Bands
        options: [first-fire]
        colours: tower-hamlets
      - unit: pikemen
        name: City of London Pikemen
        options: [large]
      - unit: musketeers
        name: White Auxiliaries of Southwark
        options: [first-fire, untested]
      - unit: musketeers
        name: Yellow Auxiliaries of Westminster
        options: [first-fire, untested]
      - unit: musketeers
        name: Sir Arthur Haselrigge's Foot
        options: [first-fire, brave, stubborn, superbly-drilled, tough-fighters]
        colours: haselrigges-foot
      - unit: pikemen
        name: Haselrigge's & Weldon's
        colours: haselrigges-foot
      - unit: musketeers
        name: Ralph Weldon's Kentish Foot
        options: [first-fire]
        colours: weldons-foot
