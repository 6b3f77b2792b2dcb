# yaml-language-server: $schema=../../../schemas/personae.schema.json
personae:
  - id: lord-leven
    name: Lord Leven
    aliases: [Leven, Earl of Leven]
    roles: [general]
    rating: 9
    points: 65
    rules:
      - name: Tough as Old Boots
        summary: Units within 12" of him are Tough Fighters.
    nearby: [tough-fighters]
