# yaml-language-server: $schema=../../../schemas/personae.schema.json
personae:
  - id: wallenstein
    name: Wallenstein
    aliases: [Albrecht von Wallenstein]
    roles: [general]
    rating: 9
    points: 70
    rules:
      - name: War Chest
        summary: No unit is Mercenary for as long as he commands the army.
    grants:
      - to: [imperial-pikemen, imperial-musketeers]
        option: {id: war-chest, name: War Chest, removes: [mercenary]}
    note: Losing Mercenary changes no unit's price.

  - id: tilly
    name: Tilly
    aliases: [Count Tilly, Father Tilly]
    roles: [general]
    rating: 9
    points: 70
    rules:
      - name: Father Tilly
        summary: Units within 12" of him may re-roll their break tests.
    nearby: [father-tilly]
