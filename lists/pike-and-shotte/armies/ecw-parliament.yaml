# yaml-language-server: $schema=../../../schemas/army.schema.json
id: ecw-parliament
name: English Civil War Early Parliament
system: pike-and-shotte
period: English Civil War
page: 156
personae: [../personae/ecw-parliament.yaml]

commanders:
  - {use: general, rolled_rating: [7, 7, 8, 8, 8, 9]}
  - use: infantry-commander
  - {use: cavalry-commander, rating: 7, points: 20}

units:
  - {use: cuirassiers, max: 2}
  - use: cavalry
    rules: [caracole]
    options:
      - {use: carbines, aliases: [Harquebusiers], max: 2}
  - use: dragoons
  - use: pikemen
    options:
      - {use: large, points: 6, max: 3}
      - {use: small, points: -6}
  - use: musketeers
    options:
      - {use: small, points: -8}
  - use: commanded-shotte
    max: 2
    options:
      - use: firelocks
      - {use: large, points: 8, max: 1}
  - use: storming-party
  - use: clubmen
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun
  - use: mortar

limits:
  - {id: musketeers-per-pike, count: musketeers, max: 2, per: pikemen}
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 2}

doctrine:
  horse: 35
  ordnance: 6
  backbone:
    - {units: [pikemen], min: 3}
    - {units: [cavalry], min: 3}
    - {units: [ironsides], min: 2, persona: oliver-cromwell}
    - {units: [cuirassiers], min: 1, persona: earl-of-essex}
  auxiliaries:
    - {units: [dragoons], max: 2}
  battalias:
    - {name: Foot, core: {pikemen: 1, musketeers: 2}, extras: [commanded-shotte, storming-party]}
    - {name: Horse, core: {cavalry: 1}, extras: [ironsides, cuirassiers, dragoons]}

synonyms:
  army: Parliament, Parliamentarians, Parliamentary, Early Parliament, Early Parliamentarians, ECW Parliamentarians, English Civil War Parliament, Roundheads, Essex's army,
    Eastern Association, Parlt, Waller's army
  units:
    cuirassiers + lifeguard: Essex's Lifeguard, lifeguard
    cavalry: trotters
    cavalry + carbines: harquebusiers, carbineers
  personae:
    earl-of-essex: the Earl of Essex, Lord Essex, Robert Devereux, Devereux
    william-waller: Sir William, General Waller
    oliver-cromwell: Colonel Cromwell, Old Ironsides
