# yaml-language-server: $schema=../../../schemas/army.schema.json
id: grand-alliance
name: Grand Alliance 1690
system: pike-and-shotte
period: Wars of the Sun King
page: 188

commanders:
  - use: general
  - use: infantry-commander
  - use: cavalry-commander

units:
  - id: heavy-cavalry
    name: Heavy Cavalry & Guard Cavalry
    aliases: [Guard Cavalry]
    arm: horse
    type: heavy-horse
    weapons: [sword, pistols]
    profile: {hand_to_hand: 7, shooting: [1], morale: 3, stamina: 3}
    rules: [heavy-cavalry-1]
    points: 51
    note: The printed 51 stands; the formula gives 47. Stamina 4, or Heavy Cavalry +D3, would fit 51.
  - use: cavalry
    profile: {hand_to_hand: 6}
    points: 37
  - use: dragoons-1690
    id: dragoons
    options:
      - {id: guard, name: Guard, aliases: [Guard Dragoons], points: 3, max: 2, rules: [crack]}
    note: Guard Dragoons and the leave to skirmish appear under the Line Infantry; both are read as the Dragoons', as in the French list.
  - id: foot-guards
    name: Foot Guards
    aliases: [Guards]
    arm: foot
    type: battle-line
    weapons: [musket]
    profile: {hand_to_hand: 4, shooting: [3], morale: 3, stamina: 4}
    rules: [plug-bayonet, first-fire, crack]
    points: 49
    max: 3
    options:
      - use: flintlocks
      - {use: grenades, aliases: [Grenadiers]}
      - id: dutch-guards
        name: Dutch
        aliases: [Dutch Guards]
        points: 11
        max: 2
        rules: [elite, stubborn]
        note: The book gives no grade of Elite; it is read as 4+, which fits the price.
      - use: pike-company
  - id: grenadiers
    name: Grenadiers
    arm: foot
    type: battle-line
    flag: none
    weapons: [musket]
    profile: {hand_to_hand: 5, shooting: [3], morale: 3, stamina: 4}
    rules: [plug-bayonet, first-fire, elite, grenades]
    points: 53
    max: 2
  - use: line-infantry
    options:
      - use: flintlocks
      - {use: grenades, aliases: [Grenadiers]}
      - use: pike-company
      - use: untested
  - {use: light-gun-4, id: light-gun}
  - {use: medium-gun-4, id: medium-gun}
  - {use: heavy-gun-4, id: heavy-gun}
  - {use: mortar-1690, id: mortar}

limits:
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 3}

doctrine:
  horse: 38
  ordnance: 6
  backbone:
    - {units: [line-infantry], min: 5}
    - {units: [cavalry], min: 3}
  auxiliaries:
    - {units: [dragoons], max: 2}
  battalias:
    - {name: Foot, core: {line-infantry: 1}, extras: [grenadiers], weight: 3}
    - {name: Guards, core: {foot-guards: 1}, extras: [grenadiers]}
    - {name: Horse, core: {cavalry: 1}, extras: [heavy-cavalry, dragoons], weight: 3}
    - {name: Heavy Horse, core: {heavy-cavalry: 1}, extras: [dragoons]}

synonyms:
  army: Alliance, Allies, Allied, League of Augsburg, Williamites, Anglo-Dutch, William III's army
  units:
    heavy-cavalry: heavy horse, guard horse, horse guards
    foot-guards + dutch-guards: Dutch Guards
