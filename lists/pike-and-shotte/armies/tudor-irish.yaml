# yaml-language-server: $schema=../../../schemas/army.schema.json
id: tudor-irish
name: Later 16th Century Irish
system: pike-and-shotte
period: Tudor Wars
page: 116

commanders:
  - use: general
  - use: infantry-commander
  - {use: cavalry-commander, rating: 7, points: 20}

units:
  - id: irish-cavalry
    name: Irish Cavalry
    aliases: [Cavalry]
    arm: horse
    type: horse
    weapons: [javelins, sword]
    profile: {hand_to_hand: 7, shooting: [1], morale: 4, stamina: 3}
    points: 39
    max: 2
    options:
      - id: nobles
        name: Nobles
        points: 9
        max: 1
        rules: [elite, valiant]
        note: The book gives no grade of Elite; it is read as 4+, which fits the price.
  - id: scots-cavalry
    name: Scots Cavalry
    arm: horse
    type: horse
    weapons: [lance, sword]
    profile: {hand_to_hand: 7, shooting: [], morale: 4, stamina: 3}
    rules: [may-skirmish]
    points: 43
    max: 1
  - id: irish-horseboys
    name: Irish Horseboys
    aliases: [Horseboys]
    arm: horse
    type: light-horse-skirmishers
    weapons: [javelins]
    profile: {hand_to_hand: 4, shooting: [1], morale: 5, stamina: 3}
    points: 29
  - use: gallowglass
  - id: bonnachts
    name: Bonnachts
    arm: foot
    type: battle-line
    weapons: [two-handed-axe, javelins]
    profile: {hand_to_hand: 4, shooting: [1], morale: 5, stamina: 3}
    rules: [double-handed]
    points: 27
    options:
      - id: sword-and-shield
        name: Sword and Shield
        aliases: [Swords, Swordsmen]
        points: 2
        removes: [two-handed-axe, double-handed]
        weapons: [sword-and-shield]
        rules: [swordsmen]
  - use: arquebusiers
    id: kern
    name: Kern
    options:
      - id: javelins
        name: Javelins
        group: shot
        removes: [arquebus]
        weapons: [javelins]
        note: The book arms Kern with either weapon at one price. They have the arquebus unless you choose this.
      - id: skirmishers
        name: Skirmishers
        type: foot-skirmishers
        note: No price is printed, so it is free.
  - id: the-rising-out
    name: The Rising Out
    aliases: [Rising Out]
    arm: foot
    type: warband
    weapons: [javelins, sword]
    profile: {hand_to_hand: 2, shooting: [1], morale: 6, stamina: 2}
    rules: [rabble, militia]
    points: 7
    options:
      - id: bows
        name: Bows
        points: 2
        weapons: [bow]
        note: The printed +2 stands; the formula gives +1, for the longer range. They keep their javelins.
  - use: arquebusiers
    id: new-scots
    name: New Scots
    options:
      - id: bows
        name: Bows
        group: shot
        removes: [arquebus]
        weapons: [bow]
        note: The printed 0 stands; the formula gives +2, for the longer range. A free swap would fit shortbows.
      - use: muskets
  - use: light-gun

limits:
  - {id: horseboys-per-cavalry, count: irish-horseboys, max: 2, per: irish-cavalry}
  - id: new-scots-muskets
    count: {units: new-scots, with: muskets}
    max: 1
    per: {units: new-scots, without: bows}
    every: 2
    says: At most half of the New Scots units without bows may have muskets
    reading: The book's half is read as leaving out units with bows.
    note: The book allows muskets to half of the arquebus units, so units with bows are not counted; it might have meant half of all New Scots.
  - {id: guns, count: ordnance, max: 2}

doctrine:
  horse: 20
  ordnance: 1
  backbone:
    - {units: [gallowglass], min: 2}
    - {units: [kern], min: 4}
    - {units: [irish-cavalry], min: 1}
  auxiliaries:
    - {units: [new-scots], max: 5}
    - {units: [bonnachts], max: 7}
  avoid: [pikes, javelins]
  battalias:
    - {name: Gallowglass, core: {gallowglass: 1, kern: 2}, extras: [bonnachts], weight: 4}
    - {name: Bonnachts, core: {bonnachts: 1}, extras: [new-scots], weight: 2}
    - {name: New Scots, core: {new-scots: 1}}
    - {name: Horse, core: {irish-cavalry: 1, irish-horseboys: 2}, extras: [scots-cavalry]}

synonyms:
  army: Irish, Ireland, Elizabethan Irish, Gaelic Irish, 16th Century Irish, O'Neill's army, Tyrone's army
  units:
    irish-cavalry + nobles: nobles
    scots-cavalry: Scots horse, Scottish horse, Scottish cavalry
    gallowglass: galloglass, galloglas
    bonnachts: bonnaghts, bonaghts
    kern: kerne
    new-scots: redshanks
  options:
    nobles: noblemen
