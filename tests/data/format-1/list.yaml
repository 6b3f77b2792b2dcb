format: 1
id: newcastles-army
name: Newcastle's Army
extends: ecw-royalist
personae: personae.yaml
colours: colours.yaml
remove: [clubmen, prince-rupert, musketeers+small]
lift: [max-pikemen-large]
units:
  - {id: dragoons, points: 33, note: Poorly mounted.}
  - id: whitecoats
    name: Whitecoats
    arm: foot
    type: pike-block
    weapons: [pike]
    profile: {hand_to_hand: 6, shooting: [], morale: 4, stamina: 4}
    rules: [hedgehog, stubborn]
    points: 39
    max: 2
    options:
      - {use: large, points: 6, max: 1}
limits:
  - {id: musketeers-per-pike, count: musketeers, max: 2, per: [pikemen, whitecoats]}
