# yaml-language-server: $schema=../../../schemas/personae.schema.json
personae:
  - id: gustavus-adolphus
    name: Gustavus Adolphus
    aliases: [Gustavus, Adolphus, Gustav Adolf, Gustav]
    roles: [general]
    rating: 10
    points: 95
    rules:
      - name: Lion of the North
        summary: His Follow Me order moves the whole battalia of the unit that he joins. That unit gets +1 to the combat result.
    joined: [lion-of-the-north]
