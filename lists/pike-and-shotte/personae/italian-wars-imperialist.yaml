# yaml-language-server: $schema=../../../schemas/personae.schema.json
personae:
  - id: georg-von-frundsberg
    name: Georg von Frundsberg
    aliases: [Frundsberg, von Frundsberg]
    roles: [general, horse, foot]
    rating: 9
    points: 70
    rules:
      - name: Father of the Landsknechts
        summary: Landsknechts in his battalia are Steady for nothing.
    grants:
      - to: [landsknecht-pikemen, landsknecht-arquebusiers]
        scope: battalia
        option: {id: father-of-the-landsknechts, name: Father of the Landsknechts, rules: [steady]}
    note: The book gives him no role, so he may take any. As general, he makes Landsknechts Steady only in a battalia that he leads himself.
