# yaml-language-server: $schema=../../../schemas/army.schema.json
id: tudor-english
name: English Tudor
system: pike-and-shotte
period: Tudor Wars
page: 114

commanders:
  - use: general
  - use: infantry-commander
  - use: cavalry-commander

units:
  - id: demi-lances
    name: Demi-Lances
    aliases: [Demi-Lancers]
    arm: horse
    type: heavy-horse
    weapons: [lance, sword]
    profile: {hand_to_hand: 8, shooting: [], morale: 3, stamina: 4}
    rules: [heavy-cavalry-1]
    points: 57
    max: 2
  - id: border-horse
    name: Border Horse
    arm: horse
    type: horse
    weapons: [spear, sword]
    profile: {hand_to_hand: 7, shooting: [], morale: 4, stamina: 3}
    rules: [may-skirmish]
    points: 38
    max: 3
  - use: pikemen
    options:
      - {use: large, points: 6}
      - {use: mercenary, share: "1/4"}
  - use: arquebusiers
    options:
      - {use: muskets, share: "1/2"}
      - {use: small, points: -7}
  - use: swordsmen
  - id: enlisted-irish-kern
    name: Enlisted Irish Kern
    aliases: [Irish Kern, Kern]
    arm: foot
    type: foot-skirmishers
    weapons: [sword, javelins]
    profile: {hand_to_hand: 4, shooting: [1], morale: 5, stamina: 3}
    rules: [mercenary]
    points: 22
    max: 4
  - use: gallowglass
    id: enlisted-irish-gallowglass
    name: Enlisted Irish Gallowglass
    aliases: [Irish Gallowglass, Gallowglass]
    type: battle-line
    rules: [double-handed, ferocious-charge, stubborn, mercenary]
    points: 42
    max: 2
    note: They are a battle line here, as printed, though an infantry block in the Irish list.
  - id: billmen
    name: Billmen
    aliases: [Bills]
    arm: foot
    type: infantry-block
    weapons: [billhook]
    profile: {hand_to_hand: 6, shooting: [], morale: 4, stamina: 4}
    rules: [double-handed]
    points: 36
  - id: bowmen
    name: Bowmen
    aliases: [Longbowmen, Archers]
    arm: foot
    type: battle-line
    weapons: [longbow]
    profile: {hand_to_hand: 3, shooting: [2], morale: 5, stamina: 3}
    points: 27
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun
  - use: mortar

limits:
  - id: arquebusiers-per-pike
    count: arquebusiers
    max: 1
    per: pikemen
    reading: The book's "pike block" is read as Pikemen only.
    note: Only Pikemen count toward this ratio; the book's "pike block" might also have covered Gallowglass who take pikes.
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 1}

doctrine:
  horse: 22
  ordnance: 6
  backbone:
    - {units: [billmen], min: 2}
    - {units: [bowmen], min: 3}
    - {units: [demi-lances], min: 1}
  auxiliaries:
    - {units: [enlisted-irish-kern], max: 2}
  avoid: [pikes]
  battalias:
    - {name: Pike and Shot, core: {pikemen: 1, arquebusiers: 1}, extras: [swordsmen, enlisted-irish-kern]}
    - {name: Bills and Bows, core: {billmen: 1, bowmen: 2}, extras: [enlisted-irish-gallowglass, enlisted-irish-kern]}
    - {name: Horse, core: {border-horse: 3, demi-lances: 2}}

synonyms:
  army: Tudor, English, Elizabethan, Elizabethan English, Henrician English, Henry VIII's army
  units:
    border-horse: border reivers, reivers, borderers, border cavalry
    arquebusiers: calivers, calivermen
    arquebusiers + muskets: musketeers, muskets
    enlisted-irish-gallowglass: galloglass, galloglas
    billmen: bill block
    bowmen: bows, longbows
