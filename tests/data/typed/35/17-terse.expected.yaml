# unread: 6
army: tyw-imperial
general: {"persona": "wallenstein"}
battalias:
  - units: ["2 x cuirassiers", "2 x harquebusiers", "dragoons"]
