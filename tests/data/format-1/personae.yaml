format: 1
personae:
  - id: newcastle
    name: The Marquis of Newcastle
    roles: [general]
    rating: 8
    points: 50
    grants:
      - {to: whitecoats, option: {id: his-own, name: His Own, points: 3, rules: [valiant]}}
