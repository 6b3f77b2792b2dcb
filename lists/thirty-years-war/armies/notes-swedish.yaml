# yaml-language-server: $schema=../../../schemas/army.schema.json
id: notes-swedish
name: Swedish Brigades
system: thirty-years-war
period: Thirty Years War
note: A starter list. The troop types are the article's; the choice of them, the limits and the prices are the project's.
colours_like: [tyw-swedish]

commanders: [{use: general}, {use: brigadier}]

units:
  - use: regiment
  - use: mixed-company
  - use: pikemen
  - use: musketeers
  - use: forlorn-hope
  - use: cuirassiers
  - use: mounted-arquebusiers
  - use: dragoons
  - use: light-field-gun
  - use: heavy-field-gun

limits:
  - id: swedish-brigade
    count: {types: mixed-infantry, called: regiment}
    scope: battalia
    max: 2
    note: The article gives a Swedish brigade two regiments, which is taken as the most that it may hold.
  - id: companies
    count: mixed-company
    scope: battalia
    max: 8
    note: The article gives a Swedish regiment four companies, and a brigade two regiments.

doctrine:
  horse: 35
  ordnance: 6
  backbone:
    - {units: [regiment], min: 4}
    - {units: [cuirassiers], min: 4}
    - {units: [light-field-gun], min: 1}
  battalias:
    - {name: Foot, core: {regiment: 1}, extras: [musketeers, forlorn-hope]}
    - {name: Horse, core: {cuirassiers: 1}, extras: [mounted-arquebusiers, dragoons]}
    - {name: Companies, core: {mixed-company: 4}, extras: [forlorn-hope]}

synonyms:
  army: Swedes, Swedish, Sweden
