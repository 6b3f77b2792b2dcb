# yaml-language-server: $schema=../../../schemas/personae.schema.json
personae:
  - id: francis-i
    name: Francis I
    aliases: [Francis, King Francis, King Francis I, Francis I of France]
    roles: [general, horse, foot]
    rating: 8
    points: 50
    rules:
      - name: Rash
        summary: Horse in his battalia must charge an enemy within 9" to its front, and countercharge or sweep on whenever it can. A combat that he joins gets +2 to the result.
    joined: [king-in-the-front-rank]
    grants:
      - to: horse
        scope: battalia
        option: {id: rash, name: Rash, rules: [rash]}
    note: The book gives him no role, so he may take any. As general, he makes horse Rash only in a battalia that he leads himself.
