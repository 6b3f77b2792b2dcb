# yaml-language-server: $schema=../../../schemas/army.schema.json
id: tyw-imperial
name: Thirty Years War Imperial
system: pike-and-shotte
period: Thirty Years War
page: 130
personae: [../personae/tyw-imperial.yaml]

commanders:
  - use: general
  - use: infantry-commander
  - use: cavalry-commander

units:
  - use: cuirassiers
    options:
      - {id: lifeguard, name: Lifeguard, points: 11, max: 1, weapons: [lance], rules: [elite]}
  - use: harquebusiers
    rules: [caracole]
    note: The list has one Caracole whose owner is unclear; it is read as theirs.
  - id: croats
    name: Croats
    arm: horse
    type: light-horse-skirmishers
    weapons: [sword, pistols, spear]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    points: 39
  - id: hussars
    name: Hussars
    arm: horse
    type: light-horse-skirmishers
    weapons: [sword, bow]
    profile: {hand_to_hand: 7, shooting: [1], morale: 5, stamina: 3}
    points: 36
  - id: cossacks
    name: Cossacks
    arm: horse
    type: light-horse-skirmishers
    weapons: [lance, axe, bow]
    profile: {hand_to_hand: 7, shooting: [1], morale: 5, stamina: 3}
    rules: [marauders]
    points: 46
  - use: dragoons
  - use: pikemen
    id: imperial-pikemen
    name: Imperial Pikemen
    aliases: [Pikemen, Pike]
    rules: [hedgehog, mercenary]
    options:
      - {use: large, points: 6}
      - {use: elite, max: 1}
      - {use: halberds, max: 1}
    note: The printed 34 stands; the formula gives 31, with the discount for Mercenary.
  - use: musketeers
    id: imperial-musketeers
    name: Imperial Musketeers
    aliases: [Musketeers, Musket]
    rules: [mercenary]
    options:
      - {use: small, points: -8}
    note: The printed 27 stands; the formula gives 24, with the discount for Mercenary.
  - use: commanded-shotte
    id: commanded-musket
    name: Commanded Musket
    aliases: [Commanded Shotte, Commanded Shot]
    max: 2
    options:
      - {use: large, points: 8, max: 1}
  - use: storming-party
  - {use: swordsmen, weapons: [sword]}
  - {use: clubmen, id: militia, name: Militia}
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun
  - use: mortar

limits:
  - id: musketeers-per-pike
    count: imperial-musketeers
    max: 2
    per: imperial-pikemen
    note: A pike unit still counts after taking halberds.
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 2}

doctrine:
  horse: 42
  ordnance: 6
  backbone:
    - {units: [imperial-pikemen], min: 3}
    - {units: [cuirassiers], min: 2}
    - {units: [croats, dragoons], min: 1}
    - {units: [light-gun, medium-gun, heavy-gun], min: 1}
  auxiliaries:
    - {units: [croats, hussars, cossacks], max: 4}
    - {units: [dragoons], max: 2}
    - {units: [swordsmen, storming-party], max: 1}
  battalias:
    - {name: Foot, core: {imperial-pikemen: 1, imperial-musketeers: 2}, extras: [commanded-musket, swordsmen, storming-party]}
    - {name: Cuirassiers, core: {cuirassiers: 1}, extras: [harquebusiers], weight: 4}
    - {name: Horse, core: {harquebusiers: 2, cuirassiers: 1}, extras: [croats, dragoons], weight: 3}
    - {name: Light Horse, core: {croats: 1}, extras: [hussars, cossacks, dragoons], weight: 2}

synonyms:
  army: Imperial, Imperialists, Empire, Holy Roman Empire, Habsburgs, TYW Imperialists, 30YW Imperial, 30YW Imperialists, Thirty Years War Imperialists, 30 Years War Imperial, Catholic Imperial,
    Wallenstein's army, Kaiserliche
  units:
    cuirassiers: heavy horse, heavy cavalry
    cuirassiers + lifeguard: lifeguard
    croats: Croat horse, Croat cavalry, Croat light horse, Croatians, crabats
    hussars: hussar horse, Hungarian hussars
    cossacks: Cossack horse, Cossack cavalry
  kinds:
    light-horse-skirmishers: light horse, light cavalry
  personae:
    wallenstein: Albrecht Wallenstein, Duke of Friedland, General Wallenstein
    tilly: Count of Tilly, Graf Tilly, General Tilly
