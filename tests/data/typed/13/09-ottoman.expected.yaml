# unread: 11
army: ottoman
general: {"name": "Kara Mustafa"}
battalias:
  - units: ["3 x janissaries", "medium-gun"]
  - units: ["3 x azabs"]
  - units: ["2 x gonullu"]
