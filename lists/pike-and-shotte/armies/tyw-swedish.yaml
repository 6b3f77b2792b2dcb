# yaml-language-server: $schema=../../../schemas/army.schema.json
id: tyw-swedish
name: Thirty Years War Swedish
system: pike-and-shotte
period: Thirty Years War
page: 132
personae: [../personae/tyw-swedish.yaml]

commanders:
  - {use: general, rolled_rating: [8, 8, 8, 8, 8, 9]}
  - {use: infantry-commander, rating: 9, points: 60}
  - id: saxon-infantry-commander
    name: Saxon Infantry Commander
    aliases: [Saxon]
    roles: [foot]
    rating: 8
    points: 40
    meant_for: [saxon-pikemen, saxon-musketeers]
  - use: cavalry-commander

units:
  - {use: cuirassiers, max: 2}
  - use: harquebusiers
  - id: light-cavalry
    name: Light Cavalry
    arm: horse
    type: light-horse-skirmishers
    weapons: [sword, pistols]
    profile: {hand_to_hand: 7, shooting: [1], morale: 5, stamina: 3}
    points: 35
  - id: finnish-cavalry
    name: Finnish Cavalry
    aliases: [Finns]
    arm: horse
    type: light-horse
    weapons: [sword, pistols]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    rules: [galloper, ferocious-charge]
    points: 42
  - use: dragoons
    points: 34
    note: The printed 34 stands; the formula gives 35, as other lists charge.
  - use: pikemen
    id: veteran-pikemen
    name: Swedish, German Veteran Pikemen
    aliases: [Swedish Pikemen, German Pikemen, Swedish Veteran Pikemen, German Veteran Pikemen, Pikemen, Pike]
    profile: {hand_to_hand: 5, morale: 3}
    points: 37
    options:
      - use: elite
      - {id: guard, name: Guard, points: 5, max: 2, rules: [stubborn]}
  - use: commanded-shotte
    id: commanded-musket
    name: Commanded Musket
    aliases: [Commanded Shotte, Commanded Shot]
    profile: {hand_to_hand: 4}
    points: 35
    max: 2
    options:
      - {use: large, points: 8, max: 1}
  - use: musketeers
    id: veteran-musketeers
    name: Swedish, German Veteran Musketeers
    aliases: [Swedish Musketeers, German Musketeers, Swedish Veteran Musketeers, German Veteran Musketeers, Musketeers, Musket]
    profile: {hand_to_hand: 4, morale: 4}
    rules: [first-fire]
    points: 33
    options:
      - use: elite
      - {id: guard, name: Guard, points: 5, max: 4, rules: [stubborn]}
      - {use: small, points: -8}
      - id: bows
        name: Bows
        aliases: [Scots]
        points: -2
        max: 3
        removes: [musket]
        weapons: [bow]
        note: The printed -2 stands; the formula gives 0, since bows reach as far as muskets. The discount would fit shortbows.
  - use: storming-party
  - use: pikemen
    id: saxon-pikemen
    name: Saxon Pikemen
    aliases: [Saxon Pike]
    profile: {stamina: 3}
    rules: [hedgehog, mercenary]
    points: 31
    note: The printed 31 stands; the formula gives 27. Stamina 4, as other pikes have, would fit 31.
  - use: musketeers
    id: saxon-musketeers
    name: Saxon Musketeers
    aliases: [Saxon Musket]
    rules: [mercenary]
    points: 24
    note: The book gives them Hedgehog, a rule for pikes; that is read as a slip and left out.
  - {use: clubmen, id: militia, name: Militia}
  - use: light-gun
  - use: medium-gun

limits:
  - {id: finns-per-light-cavalry, count: finnish-cavalry, max: 1, per: light-cavalry}
  - id: musketeers-per-pike
    count: veteran-musketeers
    max: 3
    per: {units: [veteran-pikemen, saxon-pikemen], called: pike unit}
    note: Saxon pikes count toward this ratio as well as veteran ones. Saxon musketeers are outside it.
  - id: saxon-commander
    scope: battalia
    when: {commanders: saxon-infantry-commander}
    count: {units: [veteran-pikemen, veteran-musketeers, commanded-musket, storming-party], called: Swedish foot unit}
    max: 0
    reading: The book does not say whom he may lead; this is the project's reading.
    note: >-
      Choose the Saxon Infantry Commander with `commander: {type: saxon}`. The book does not say whom he may lead;
      he is kept from the Swedish foot, whose own commander costs more.
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 3}
  - {id: medium-per-light-guns, count: medium-gun, max: 1, per: light-gun, every: 3}

doctrine:
  horse: 35
  ordnance: 8
  backbone:
    - {units: [veteran-pikemen], min: 2}
    - {units: [veteran-musketeers], min: 4}
    - {units: [harquebusiers, cuirassiers], min: 3}
    - {units: [light-gun], min: 2}
    - {units: [veteran-pikemen], min: 3, persona: gustavus-adolphus}
  auxiliaries:
    - {units: [saxon-pikemen], max: 2}
    - {units: [dragoons], max: 2}
  avoid: [bows]
  battalias:
    - {name: Swedish Foot, core: {veteran-pikemen: 1, veteran-musketeers: 2}, extras: [commanded-musket, storming-party], weight: 12}
    - {name: Saxons, core: {saxon-pikemen: 1, saxon-musketeers: 2}}
    - {name: Horse, core: {harquebusiers: 1}, extras: [cuirassiers, dragoons]}
    - {name: Light Horse, core: {light-cavalry: 1, finnish-cavalry: 1}, extras: [dragoons]}

synonyms:
  army: Swedes, Swedish, Sweden, TYW Swedes, 30YW Swedish, 30YW Swedes, Thirty Years War Swedes, 30 Years War Swedish,
    Gustavus's army
  units:
    cuirassiers: heavy horse, heavy cavalry
    finnish-cavalry: Finnish horse, Finn horse, hakkapeliitta, hakkapelites
    veteran-pikemen: veteran pike, veteran pike block, German pike
    veteran-musketeers: veteran shot, veteran shotte, veteran muskets, German shot, German shotte, German muskets
    saxon-pikemen: Saxon pike block
    saxon-musketeers: Saxon shot, Saxon shotte
  commanders:
    saxon-infantry-commander: Saxon commander, Saxon foot commander
  personae:
    gustavus-adolphus: the King, King Gustavus, King Gustavus Adolphus, Gustav II Adolf, Lion of the North
