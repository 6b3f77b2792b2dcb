# yaml-language-server: $schema=../../../schemas/army.schema.json
id: ecw-royalist
name: English Civil War Royalist
system: pike-and-shotte
period: English Civil War
page: 154
personae: [../personae/ecw-royalist.yaml]

commanders:
  - use: general
  - use: infantry-commander
  - use: cavalry-commander

units:
  - {use: cuirassiers, id: lifeguard-cuirassiers, name: Lifeguard Cuirassiers, aliases: [Cuirassiers], max: 1}
  - use: cavalry
    options:
      - use: galloper
      - {use: carbines, aliases: [Harquebusiers], max: 2}
  - use: dragoons
  - use: pikemen
    options:
      - {use: large, points: 6, max: 3}
      - {use: small, points: -6}
      - {use: elite, max: 1}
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
  - id: guns-per-battalia
    count: ordnance
    scope: battalia
    max: 1
    reading: The book's number is misprinted, and is read as one.
    note: The number is misprinted in the book; it is read as one.

doctrine:
  horse: 44
  ordnance: 4
  backbone:
    - {units: [pikemen], min: 2}
    - {units: [cavalry], min: 4}
    - {units: [light-gun, medium-gun, heavy-gun], min: 1}
    - {units: [cavalry], min: 6, persona: prince-rupert}
    - {units: [lifeguard-cuirassiers], min: 1, persona: king-charles-i}
    - {units: [pikemen], min: 3, persona: lord-hopton}
  auxiliaries:
    - {units: [dragoons], max: 2}
  battalias:
    - {name: Foot, core: {pikemen: 1, musketeers: 2}, extras: [commanded-shotte, storming-party]}
    - {name: Horse, core: {cavalry: 1}, extras: [lifeguard-cuirassiers, dragoons]}

synonyms:
  army: Royalists, Cavaliers, the King's army, King's men, Oxford Army, English Royalists,
    Royalist Oxford Army, ECW Cavaliers
  units:
    lifeguard-cuirassiers: lifeguard, lifeguard of horse
    cavalry: trotters, Cavaliers
    cavalry + galloper: gallopers, galloping horse
    cavalry + carbines: harquebusiers, carbineers
    pikemen + kings-guard: King's Guard
  options:
    galloper: galloping
    kings-guard: guard
  personae:
    king-charles-i: the King, His Majesty, Charles Stuart, Charles the First, King Charles the First
    prince-rupert: Rupert of the Rhine
    lord-hopton: Ralph Hopton, Sir Ralph Hopton, Sir Ralph
  battalia_options:
    cornish: Cornishmen, Cornish infantry
