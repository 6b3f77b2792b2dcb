# unread: 5
army: tyw-swedish
general: {"name": "Gustav Horn"}
battalias:
  - units: [2 x saxon-pikemen, light-gun]
  - units: [2 x harquebusiers, dragoons]
