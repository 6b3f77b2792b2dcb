# yaml-language-server: $schema=../../../schemas/army.schema.json
id: ecw-covenanter
name: English Civil War Covenanter
system: pike-and-shotte
period: English Civil War
page: 160
personae: [../personae/ecw-covenanter.yaml]

commanders:
  - use: general
  - use: infantry-commander
  - {use: cavalry-commander, rating: 7, points: 20}

units:
  - id: scots-lancers
    name: Scots Lancers
    aliases: [Lancers]
    arm: horse
    type: horse
    weapons: [lance, sword, pistols]
    profile: {hand_to_hand: 6, shooting: [1], morale: 5, stamina: 3}
    points: 38
  - use: cavalry
    profile: {hand_to_hand: 7, morale: 5}
    rules: [caracole]
    points: 35
  - use: dragoons
  - use: pikemen
    id: covenanter-pikemen
    name: Covenanter Pikemen
    aliases: [Pikemen, Pike]
    options:
      - {use: large, points: 6}
  - {use: musketeers, id: covenanter-musketeers, name: Covenanter Musketeers, aliases: [Musketeers, Musket]}
  - use: commanded-shotte
    max: 1
    options:
      - use: firelocks
      - {use: large, points: 8}
  - use: storming-party
    note: The book gives its type only as foot; it is read as a battle line, as in other lists.
  - id: highlanders
    name: Highlanders
    arm: foot
    type: warband
    weapons: [mixed-arms, musket]
    profile: {hand_to_hand: 6, shooting: [1], morale: 6, stamina: 3}
    rules: [militia, clansmen, swordsmen]
    points: 24
    max: 2
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun
  - use: mortar

limits:
  - {id: musketeers-per-pike, count: covenanter-musketeers, max: 2, per: covenanter-pikemen}
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 3}
  - id: half-the-guns-light
    count: light-gun
    min: 1
    per: ordnance
    every: 2
    note: Counted over the whole army and rounded up. A mortar is an artillery piece, and not a light one.

doctrine:
  horse: 24
  ordnance: 8
  backbone:
    - {units: [covenanter-pikemen], min: 4}
    - {units: [scots-lancers], min: 1}
    - {units: [light-gun, medium-gun, heavy-gun], min: 2}
  auxiliaries:
    - {units: [dragoons], max: 2}
  battalias:
    - {name: Foot, core: {covenanter-pikemen: 1, covenanter-musketeers: 2}, extras: [commanded-shotte, highlanders, storming-party]}
    - {name: Horse, core: {cavalry: 2, scots-lancers: 1}, extras: [dragoons]}
    - {name: Lancers, core: {scots-lancers: 1}, extras: [dragoons]}

synonyms:
  army: Covenanters, Scots, Scottish, Scots Covenanters, Scottish Covenanters, Army of the Covenant, ECW Scots,
    Covenant, Covenanting army, Solemn League
  units:
    scots-lancers: Scottish lancers, lancer horse
    cavalry: trotters
  personae:
    lord-leven: Alexander Leslie, the Earl of Leven
