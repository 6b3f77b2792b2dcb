# yaml-language-server: $schema=../../../schemas/army.schema.json
id: french-1690
name: French 1690
system: pike-and-shotte
period: Wars of the Sun King
page: 190

commanders:
  - use: general
  - {use: infantry-commander, rating: 9, points: 60}
  - use: cavalry-commander

units:
  - id: maison-du-roi-cavalry
    name: Maison du Roi Cavalry
    aliases: [Maison du Roi]
    arm: horse
    type: heavy-horse
    weapons: [sword, pistols]
    profile: {hand_to_hand: 8, shooting: [1], morale: 3, stamina: 3}
    rules: [heavy-cavalry-d3]
    points: 53
    max: 3
    options:
      - use: small
        points: -8
        note: The printed -8 stands; the formula gives -9, at the rates for horse. A Small unit loses its one shooting die.
  - use: cavalry
    profile: {hand_to_hand: 7}
    points: 39
  - use: dragoons-1690
    id: dragoons
    options:
      - {id: guard, name: Guard, aliases: [Guard Dragoons], points: 5, max: 2, rules: [stubborn]}
  - id: foot-guards
    name: Foot Guards
    aliases: [Guards]
    arm: foot
    type: battle-line
    weapons: [musket]
    profile: {hand_to_hand: 4, shooting: [3], morale: 3, stamina: 4}
    rules: [plug-bayonet, first-fire, elite, stubborn]
    points: 56
    max: 3
    options:
      - use: flintlocks
      - use: pike-company
  - id: grenadiers
    name: Grenadiers
    arm: foot
    type: battle-line
    flag: none
    weapons: [musket]
    profile: {hand_to_hand: 5, shooting: [3], morale: 4, stamina: 4}
    rules: [plug-bayonet, first-fire, elite, grenades]
    points: 49
    options:
      - {use: small, points: -8}
  - use: line-infantry
    options:
      - use: flintlocks
      - use: pike-company
      - {use: grenades, aliases: [Grenadiers]}
      - {id: steady, name: Steady, points: 5, rules: [steady]}
      - use: untested
  - {use: light-gun-4, id: light-gun}
  - {use: medium-gun-4, id: medium-gun}
  - {use: heavy-gun-4, id: heavy-gun}
  - {use: mortar-1690, id: mortar}

limits:
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 3}

doctrine:
  horse: 42
  ordnance: 6
  backbone:
    - {units: [line-infantry], min: 5}
    - {units: [cavalry], min: 3}
  auxiliaries:
    - {units: [dragoons], max: 2}
    - {units: [grenadiers], max: 2}
  battalias:
    - {name: Foot, core: {line-infantry: 1}, extras: [grenadiers], weight: 3}
    - {name: Guards, core: {foot-guards: 1}, extras: [grenadiers]}
    - {name: Horse, core: {cavalry: 1}, extras: [dragoons], weight: 3}
    - {name: Maison du Roi, core: {maison-du-roi-cavalry: 1}, extras: [dragoons]}

synonyms:
  army: French, France, 1690 French, Louis XIV's army, Louis XIV French, Sun King's army, Nine Years War French
  units:
    maison-du-roi-cavalry: Maison du Roi horse, household cavalry, guard cavalry
