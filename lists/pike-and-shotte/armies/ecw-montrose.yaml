# yaml-language-server: $schema=../../../schemas/army.schema.json
id: ecw-montrose
name: English Civil War Army of Montrose
system: pike-and-shotte
period: English Civil War
page: 162
personae: [../personae/ecw-montrose.yaml]

commanders:
  - {use: general, rolled_rating: [8, 8, 8, 8, 8, 9]}
  - use: infantry-commander
  - {use: cavalry-commander, rating: 7, points: 20}

units:
  - use: cavalry
    id: gordon-horse
    name: Gordon Horse
    rules: [galloper]
    points: 39
    max: 2
    options:
      - use: lances
  - use: cavalry
    profile: {hand_to_hand: 7, morale: 5}
    rules: [caracole]
    points: 35
    max: 2
    options:
      - {use: carbines, max: 1}
  - use: pikemen
    id: scottish-pikemen
    name: Scottish Pikemen
    profile: {morale: 5}
    points: 30
    options:
      - {use: small, points: -6}
  - {use: musketeers, id: scottish-musketeers, name: Scottish Musketeers}
  - use: pikemen
    id: irish-brigade-pikemen
    name: Irish Brigade Pikemen
    aliases: [Irish Pikemen]
    weapons: [pike, mixed-arms]
    profile: {hand_to_hand: 7}
    rules: [hedgehog, stubborn, elite]
    points: 46
    max: 3
    options:
      - {use: small, points: -6}
  - use: musketeers
    id: irish-brigade-musketeers
    name: Irish Brigade Musketeers
    aliases: [Irish Musketeers]
    profile: {hand_to_hand: 4, morale: 4}
    rules: [stubborn, elite]
    points: 43
    max: 6
    options:
      - {use: small, points: -8}
  - use: commanded-shotte
    id: commanded-musket
    name: Commanded Musket
    aliases: [Commanded Shotte]
    points: 38
    max: 1
    note: The printed 38 stands; the formula gives 34, as other lists charge.
  - use: storming-party
    weapons: [musket, assault-weapons]
    options: [{use: petard}, {use: grenades}]
    note: The printed 34 stands; with muskets in place of firelocks the formula gives 33.
  - id: highlanders
    name: Highlanders
    arm: foot
    type: warband
    weapons: [mixed-arms, thrown-weapons]
    profile: {hand_to_hand: 7, shooting: [1], morale: 5, stamina: 3}
    rules: [ferocious-charge, eager, clansmen, swordsmen]
    points: 38
    note: The printed 38 stands. The book names no missile, so they shoot at 6", for which the formula gives 37; 38 would fit muskets.
  - id: kilponts-archers
    name: Kilpont's Archers
    arm: foot
    type: battle-line
    weapons: [longbow, sword]
    profile: {hand_to_hand: 4, shooting: [2], morale: 5, stamina: 3}
    points: 28
    max: 1
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun
  - use: mortar

limits:
  - id: musketeers-per-pike
    count: scottish-musketeers
    max: 2
    per: {units: [scottish-pikemen, irish-brigade-pikemen], called: pike unit}
    note: Irish pikes count toward this ratio as well as Scottish ones.
  - id: irish-together
    count: {units: [irish-brigade-pikemen, irish-brigade-musketeers], called: Irish foot unit}
    measure: battalias
    max: 1
  - {id: guns, count: ordnance, max: 2}

doctrine:
  horse: 16
  ordnance: 2
  backbone:
    - {units: [irish-brigade-pikemen], min: 2}
    - {units: [irish-brigade-musketeers], min: 3}
    - {units: [highlanders], min: 3}
    - {units: [gordon-horse], min: 1}
  auxiliaries:
    - {units: [highlanders], max: 8}
  avoid: [heavy-gun]
  battalias:
    - {name: Irish Brigade, core: {irish-brigade-pikemen: 1, irish-brigade-musketeers: 2}, weight: 12}
    - {name: Highlanders, core: {highlanders: 1}, extras: [kilponts-archers], weight: 4}
    - {name: Scots Foot, core: {scottish-pikemen: 1, scottish-musketeers: 2}, extras: [commanded-musket, storming-party], weight: 3}
    - {name: Horse, core: {gordon-horse: 1, cavalry: 1}}

synonyms:
  army: Montrose, Montrose's army, Scots Royalists, Scottish Royalists, Montrose Royalists, Montrose Scots
  units:
    gordon-horse: Gordons, Gordon cavalry
    scottish-pikemen: Scots pike, Scots pikemen, Scottish pike, Scots pike block, Scottish pike block
    scottish-musketeers: Scots shot, Scots shotte, Scots muskets, Scots musketeers, Scottish shot, Scottish shotte, Scottish muskets, shot, shotte, musketeers
    irish-brigade-pikemen: Irish pike, Irish pike block, Irish Brigade pike
    irish-brigade-musketeers: Irish shot, Irish shotte, Irish muskets, Irish Brigade shot, Irish Brigade shotte, Irish Brigade muskets, shot, shotte, musketeers
    kilponts-archers: archers, bowmen
    maccollas-bodyguard: MacColla's lifeguard
  personae:
    marquis-of-montrose: the Marquis, the Marquis of Montrose, Marquess of Montrose, Lord Montrose, Graham
    alasdair-maccolla: Alasdair, McColla, Alastair MacColla, Colkitto
