# yaml-language-server: $schema=../../../schemas/army.schema.json
id: ecw-new-model
name: English Civil War New Model Army
system: pike-and-shotte
period: English Civil War
page: 158
personae: [../personae/ecw-new-model.yaml]

commanders:
  - {use: general, rolled_rating: [8, 8, 8, 8, 9, 9]}
  - use: infantry-commander
  - use: cavalry-commander

units:
  - {use: ironsides, max: 4}
  - use: cavalry
  - use: dragoons
  - use: pikemen
    options:
      - {use: large, points: 6, max: 1}
      - {use: reliable, share: "1/2"}
  - use: musketeers
    rules: [first-fire]
    points: 28
    options:
      - {use: reliable, share: "1/2"}
  - use: commanded-shotte
    max: 3
    options:
      - use: firelocks
      - {use: large, points: 8, max: 1}
      - use: grenades
  - use: storming-party
    max: 2
    note: The book gives its type only as foot; it is read as a battle line, as in other lists.
  - use: light-gun
  - use: medium-gun
  - use: heavy-gun
  - use: mortar

limits:
  - {id: musketeers-per-pike, count: musketeers, max: 3, per: pikemen}
  - {id: guns-per-battalia, count: ordnance, scope: battalia, max: 3}

doctrine:
  horse: 46
  ordnance: 6
  backbone:
    - {units: [pikemen], min: 2}
    - {units: [cavalry, ironsides], min: 4}
    - {units: [ironsides], min: 1}
    - {units: [light-gun, medium-gun, heavy-gun], min: 1}
    - {units: [ironsides], min: 2, persona: oliver-cromwell}
  auxiliaries:
    - {units: [dragoons], max: 2}
  battalias:
    - {name: Foot, core: {pikemen: 1, musketeers: 2}, extras: [commanded-shotte, storming-party]}
    - {name: Horse, core: {cavalry: 1}, extras: [ironsides, dragoons]}
    - {name: Ironsides, core: {ironsides: 1}, extras: [cavalry, dragoons]}

synonyms:
  army: New Model Army, NMA, ECW NMA, Roundheads, Fairfax's army, Cromwell's army,
    New Model, New Modell Army, New Modelled Army
  units:
    cavalry: trotters
  personae:
    sir-thomas-fairfax: Lord Fairfax, General Fairfax, Sir Thomas, Black Tom
    oliver-cromwell: General Cromwell, Old Ironsides
    philip-skippon: Sir Philip Skippon, General Skippon, Major-General Skippon
